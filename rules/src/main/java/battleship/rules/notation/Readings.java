package battleship.rules.notation;

import battleship.rules.Verdict;
import battleship.rules.text.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line can often be read in several ways: a ship may be called I, and a player A1. */
final class Readings {
    private Readings() {}

    /** The first reading that makes sense, or else what is wrong with the first of all. */
    static <T> Verdict<T> best(List<Verdict<T>> readings) {
        return readings.stream()
                .flatMap(reading -> reading.value().stream())
                .findFirst()
                .map(Verdict::accept)
                .orElse(readings.get(0));
    }

    /** The rest of a key that starts with the name. */
    static Stream<String> after(String name, String key) {
        return without("^[ \"']*+" + Pattern.quote(Text.key(name)) + "(?![\\p{L}\\d])", key);
    }

    /** The rest of a key that ends with the name. */
    static Stream<String> before(String name, String key) {
        return without("(?<![\\p{L}\\d])" + Pattern.quote(Text.key(name)) + "$", key);
    }

    private static Stream<String> without(String name, String key) {
        return Pattern.compile(name)
                .matcher(key)
                .results()
                .map(found -> key.substring(0, found.start()) + key.substring(found.end()));
    }
}
