package battleship.rules.notation;

import battleship.rules.Verdict;
import battleship.rules.text.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line can often be read in several ways: a ship may be called I, and a player A1. */
final class Readings {
    private static final String NO_LETTER_BEFORE = "(?<![\\p{L}\\d])";
    private static final String NO_LETTER_AFTER = "(?![\\p{L}\\d])";

    private Readings() {}

    /** The first reading that makes sense, or else what is wrong with the first of all. */
    static <T> Verdict<T> best(Stream<Verdict<T>> withAName, Verdict<T> plain) {
        List<Verdict<T>> readings = Stream.concat(withAName, Stream.of(plain)).toList();
        return readings.stream()
                .filter(reading -> reading.value().isPresent())
                .findFirst()
                .orElse(readings.get(0));
    }

    /** The rest of a key that starts with the name. */
    static Stream<String> after(String name, String key) {
        return Pattern.compile("^[ \"']*+" + Pattern.quote(Text.key(name)) + NO_LETTER_AFTER)
                .matcher(key)
                .results()
                .map(found -> key.substring(found.end()));
    }

    /** The rest of a key that ends with the name. */
    static Stream<String> before(String name, String key) {
        return Pattern.compile(NO_LETTER_BEFORE + Pattern.quote(Text.key(name)) + "$")
                .matcher(key)
                .results()
                .map(found -> key.substring(0, found.start()));
    }
}
