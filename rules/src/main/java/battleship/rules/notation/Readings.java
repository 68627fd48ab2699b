package battleship.rules.notation;

import battleship.rules.Refusal;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line can often be read in several ways: a ship may be called I, and a player A1. */
final class Readings {
    static final String WORD_START = "(?<![\\p{L}\\d])";
    static final String WORD_END = "(?![\\p{L}\\d])";

    /** Stands where a word was taken out, so that what lay on either side cannot join into a cell. No key holds one. */
    static final String GAP = "\n";

    /** Enough tries for any line that makes sense, and few enough that a long one is refused quickly. */
    static final int MOST_TRIES = 4;

    private Readings() {}

    /** The first reading that makes sense. */
    static <T> Optional<Verdict<T>> first(Stream<Verdict<T>> readings) {
        return readings.flatMap(reading -> reading.value().stream()).findFirst().map(Verdict::accept);
    }

    /** The first reading that makes sense, or else what is wrong with the first of all. */
    static <T> Verdict<T> best(List<Verdict<T>> readings) {
        return first(readings.stream()).orElse(readings.get(0));
    }

    /** What all the readings that make sense agree on, or else what is wrong with the first of all. */
    static <T> Verdict<T> agreed(List<Verdict<T>> readings, BiFunction<T, T, Refusal> disagreement) {
        Stream<T> meanings =
                readings.stream().flatMap(reading -> reading.value().stream()).distinct();
        return Expect.atMostOne(meanings, disagreement)
                .then(meaning -> meaning.map(Verdict::accept).orElse(readings.get(0)));
    }

    /** The rest of a key that starts with the name. */
    static Stream<String> after(String name, String key) {
        return without(Pattern.compile("^[ \"']*+" + Pattern.quote(Text.key(name)) + WORD_END), key, "");
    }

    /** The rest of a key that ends with the name. */
    static Stream<String> before(String name, String key) {
        return without(Pattern.compile(WORD_START + Pattern.quote(Text.key(name)) + "$"), key, "");
    }

    /** The rest of a key that has the name anywhere. */
    static Stream<String> around(String name, String key) {
        return without(Pattern.compile(WORD_START + Pattern.quote(Text.key(name)) + WORD_END), key, GAP);
    }

    static String without(MatchResult word, String key) {
        return key.substring(0, word.start()) + GAP + key.substring(word.end());
    }

    private static Stream<String> without(Pattern name, String key, String gap) {
        return name.matcher(key)
                .results()
                .limit(MOST_TRIES)
                .map(found -> key.substring(0, found.start()) + gap + key.substring(found.end()));
    }
}
