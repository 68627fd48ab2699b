package battleship.rules.notation;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts the answers, directions and ships of another language into the English that the notations read. */
final class Vocabulary {

    private static final Map<String, Message> WORDS = new TreeMap<>(Map.of(
            "MISS",
            Message.of("typed.miss"),
            "HIT",
            Message.of("typed.hit"),
            "SUNK",
            Message.of("typed.sunk"),
            "NO-HITS",
            Message.of("typed.no-hits"),
            "UP",
            Message.of("typed.up"),
            "DOWN",
            Message.of("typed.down"),
            "LEFT",
            Message.of("typed.left"),
            "RIGHT",
            Message.of("typed.right")));

    /** A letter of a script that puts spaces between its words. */
    private static final String SPACED = "[A-Z\\u00C0-\\u052F]";

    /** What each word becomes, the longest word first. */
    private final Map<String, String> english = new TreeMap<>(
            Comparator.<String>comparingInt(word -> -word.length()).thenComparing(Comparator.naturalOrder()));

    private Vocabulary(Language language, Rules rules) {
        WORDS.forEach((word, entry) -> learn(language.spellingsOf(entry), word.replace('-', ' ')));
        rules.shipTypes()
                .forEach(ship -> learn(
                        language.spellingsOf(Message.of("name.ship").with("ship", ship.name())),
                        Text.key(ship.name())));
        rules.shipTypes().forEach(ship -> english.put(Text.key(ship.name()), Text.key(ship.name())));
    }

    /**
     * Reads a line as it was typed, or else in the first language in which it makes sense. If it makes none, the fault
     * is the one in the first language that has any of its words.
     */
    static <T> Verdict<T> read(String typed, Rules rules, Function<String, Verdict<T>> notation) {
        String key = Text.key(typed);
        Verdict<T> asTyped = notation.apply(key);
        return asTyped.match(Verdict::accept, fault -> {
            Stream<Verdict<T>> translated = Language.understood().stream()
                    .map(language -> new Vocabulary(language, rules).inEnglish(key))
                    .filter(not(key::equals))
                    .distinct()
                    .map(notation);
            return Readings.best(Stream.concat(translated, Stream.of(asTyped)).toList());
        });
    }

    private void learn(Stream<String> spellings, String word) {
        spellings.filter(not(word::equals)).forEach(spelling -> english.put(spelling, " " + word + " "));
    }

    private String inEnglish(String key) {
        String any = english.keySet().stream().map(Pattern::quote).collect(joining("|"));
        return Text.key(Pattern.compile("(?<!" + SPACED + ")(?:" + any + ")(?!" + SPACED + ")")
                .matcher(key)
                .replaceAll(word -> Matcher.quoteReplacement(requireNonNull(english.get(word.group())))));
    }
}
