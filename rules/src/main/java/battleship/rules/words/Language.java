package battleship.rules.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** One language's catalogue, which puts messages into words. The head of {@code en.txt} gives the file's syntax. */
public final class Language {
    /** The one special form that English has is for exactly 1, so it needs no plural categories. */
    public static final Language ENGLISH = new Language(lines("en.txt"), count -> "other");

    private final List<String> entries;
    private final Map<String, String> patterns;
    private final LongFunction<String> pluralCategory;

    /** The plural categories are CLDR's: zero, one, two, few, many and other. */
    Language(Stream<String> lines, LongFunction<String> pluralCategory) {
        this.entries = lines.filter(not(String::isBlank))
                .filter(line -> !line.startsWith("#"))
                .toList();
        this.patterns = entries.stream()
                .map(entry -> entry.split("=", 2))
                .collect(toMap(entry -> entry[0].strip(), entry -> entry[1].strip()));
        this.pluralCategory = pluralCategory;
    }

    /** The language of this program's screens. */
    public static Language ofReader() {
        return ENGLISH;
    }

    public String say(Message message) {
        String[] pieces = pattern(message).split("\\{", -1);
        return Arrays.stream(pieces, 1, pieces.length)
                .map(piece -> piece.split("}", 2))
                .map(piece -> fill(piece[0], message).concat(piece[1]))
                .collect(joining("", pieces[0], ""));
    }

    /** The catalogue without its comments, as a browser reads it. */
    public String file() {
        return entries.stream().collect(joining("\n", "", "\n"));
    }

    String pluralCategory(long count) {
        return pluralCategory.apply(count);
    }

    private String pattern(Message message) {
        Stream<String> plurals = Stream.ofNullable(message.arguments().get("count"))
                .flatMap(count -> count.pluralForms(this))
                .map(form -> message.key() + "[" + form + "]");
        return Stream.concat(plurals, Stream.of(message.key()))
                .flatMap(key -> Stream.ofNullable(patterns.get(key)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The catalogue has no " + message.key()));
    }

    /** A placeholder is a name, and may go on to say how to join a list. */
    private String fill(String placeholder, Message message) {
        String[] parts = placeholder.concat(":comma").split(":", -1);
        Argument argument = Optional.ofNullable(message.arguments().get(parts[0]))
                .orElseThrow(() -> new IllegalArgumentException(message.key() + " needs " + parts[0]));
        return join(argument.wordsIn(this).toList(), "list.".concat(parts[1]));
    }

    private String join(List<String> items, String style) {
        int last = Math.max(0, items.size() - 1);
        Optional<String> leading = items.subList(0, last).stream().reduce(pair(style));
        return Stream.concat(leading.stream(), items.subList(last, items.size()).stream())
                .reduce(pair(style.concat(".last")))
                .orElse("");
    }

    private BinaryOperator<String> pair(String key) {
        return (first, second) ->
                say(new Message(key, Map.of()).with("first", first).with("second", second));
    }

    private static Stream<String> lines(String file) {
        return new BufferedReader(
                        new InputStreamReader(requireNonNull(Language.class.getResourceAsStream(file)), UTF_8))
                .lines();
    }
}
