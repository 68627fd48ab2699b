package battleship.rules.notation;

import battleship.rules.Direction;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line can often be read in several ways: a ship may be called I, and a player A1. */
final class Readings {
    private record Heading(Direction direction, Message word) {}

    private static final List<Heading> HEADINGS = List.of(
            new Heading(Direction.UP, Message.of("typed.up")),
            new Heading(Direction.DOWN, Message.of("typed.down")),
            new Heading(Direction.LEFT, Message.of("typed.left")),
            new Heading(Direction.RIGHT, Message.of("typed.right")));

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

    /** The rest of a key that has the name anywhere in it. */
    static Stream<String> around(String name, String key) {
        return without("(?<![\\p{L}\\d])" + Pattern.quote(Text.key(name)) + "(?![\\p{L}\\d])", key);
    }

    /** Reads the rest of a key that ends with a direction. */
    static <T> Stream<T> headed(String key, BiFunction<String, Direction, T> read) {
        return HEADINGS.stream()
                .flatMap(heading -> Language.spellings(heading.word()).stream()
                        .flatMap(word -> before(word, key))
                        .map(rest -> read.apply(rest, heading.direction())));
    }

    private static Stream<String> without(String name, String key) {
        return Pattern.compile(name)
                .matcher(key)
                .results()
                .map(found -> key.substring(0, found.start()) + key.substring(found.end()));
    }
}
