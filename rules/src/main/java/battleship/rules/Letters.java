package battleship.rules;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The letters of a board's lettered axis, in any script. Read them from a text with {@link #of}.
 *
 * @param each one letter for each column or row, and perhaps some to spare
 */
public record Letters(List<String> each) {

    public static final Letters LATIN = new Letters(List.of("ABCDEFGHIJKLMNOPQRSTUVWXYZ".split("")));

    private static final Limit COUNT = new Limit(
            2,
            100,
            (range, number) -> Message.of("limit.letters").with("range", range).with("number", number));

    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** Latin, Greek and Cyrillic have letters that nobody can tell apart. */
    private static final List<String> LOOK_ALIKE_SCRIPTS =
            List.of("\\p{IsLatin}", "[\\u0370-\\u03FF]", "[\\u0400-\\u052F]");

    public Letters {
        each = List.copyOf(each);
    }

    /** The letters in a text, as capitals. Spaces and commas may part them. */
    public static Letters of(String text) {
        return new Letters(Text.key(text)
                .replaceAll("[ ,、]", "")
                .codePoints()
                .mapToObj(Character::toString)
                .toList());
    }

    /** All the letters, in one word. */
    @Override
    public String toString() {
        return String.join("", each);
    }

    /** A place that has no letter lies off the board. */
    String at(int place) {
        return new Limit.Range(0, each.size() - 1L)
                .outside(place)
                .findAny()
                .map(beyond -> "?")
                .orElseGet(() -> each.get(place));
    }

    Verdict<Letters> checked() {
        return Verdict.accept(this)
                .check(letters -> COUNT.exceededBy(each.size()))
                .check(letters -> Stream.concat(
                                each.stream()
                                        .filter(letter ->
                                                !LETTER.matcher(letter).matches()),
                                each.stream()
                                        .filter(letter -> !of(letter).each().equals(List.of(letter))))
                        .map(stray -> Reason.UNREADABLE.because(
                                Message.of("rules.not-a-letter").with("text", Text.shortened(stray)))))
                .check(letters -> each.stream()
                        .filter(letter -> Collections.frequency(each, letter) > 1)
                        .map(twin -> Reason.MEANINGLESS.because(
                                Message.of("rules.letter-twice").with("letter", twin))))
                .check(letters -> mixedScripts());
    }

    private Stream<Refusal> mixedScripts() {
        List<String> samples = LOOK_ALIKE_SCRIPTS.stream()
                .map(Pattern::compile)
                .flatMap(script -> each.stream().filter(script.asPredicate()).findFirst().stream())
                .toList();
        return samples.stream()
                .filter(sample -> !sample.equals(samples.get(0)))
                .map(other -> Reason.MEANINGLESS.because(Message.of("rules.mixed-letters")
                        .with("one", samples.get(0))
                        .with("other", other)));
    }
}
