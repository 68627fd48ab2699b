package battleship.rules;

import static java.util.function.Predicate.not;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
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

    private static final List<String> BETWEEN_LETTERS = List.of(" ", ",", "、");

    public Letters {
        each = List.copyOf(each);
    }

    /** The letters in a text, as capitals. Spaces and commas may part them. */
    public static Letters of(String text) {
        return new Letters(Text.characters(Text.key(text))
                .filter(not(BETWEEN_LETTERS::contains))
                .toList());
    }

    /** All the letters, in one word. */
    @Override
    public String toString() {
        return String.join("", each);
    }

    /** What to say of a letter that is not one of these. */
    public Message lack(String letter) {
        return Arrays.stream(Alphabet.values())
                .filter(alphabet -> alphabet.firstAmong(each).isPresent())
                .map(alphabet -> alphabet.lacks(letter, this))
                .findFirst()
                .orElseGet(() -> Alphabet.foreign(letter, this));
    }

    /** A place that has no letter lies off the board. */
    String at(int place) {
        return each.stream()
                .filter(letter -> each.indexOf(letter) == place)
                .findFirst()
                .orElse("?");
    }

    Verdict<Letters> checked() {
        return Verdict.accept(this)
                .check(letters -> COUNT.exceededBy(each.size()))
                .check(Letters::strays)
                .check(Letters::twins)
                .check(Letters::mixedAlphabets);
    }

    /** What is not one capital letter would not be read back as itself. */
    private Stream<Refusal> strays() {
        return each.stream()
                .filter(letter -> !capitalsIn(letter).equals(List.of(letter)))
                .map(stray -> Reason.UNREADABLE.because(
                        Message.of("rules.not-a-letter").with("text", Text.shortened(stray))));
    }

    private static List<String> capitalsIn(String text) {
        return Text.letters(Text.key(text)).toList();
    }

    private Stream<Refusal> twins() {
        return each.stream()
                .filter(letter -> Collections.frequency(each, letter) > 1)
                .map(twin -> Reason.MEANINGLESS.because(
                        Message.of("rules.letter-twice").with("letter", twin)));
    }

    private Stream<Refusal> mixedAlphabets() {
        List<String> samples = Arrays.stream(Alphabet.values())
                .flatMap(alphabet -> alphabet.firstAmong(each).stream())
                .toList();
        return samples.stream()
                .filter(sample -> !sample.equals(samples.get(0)))
                .map(other -> Reason.MEANINGLESS.because(Message.of("rules.mixed-letters")
                        .with("one", samples.get(0))
                        .with("other", other)));
    }
}
