package battleship.rules.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import battleship.rules.text.Text;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One language's catalogue, which puts messages into words. The head of {@code en.txt} gives the file's syntax. */
public final class Language {
    /** The one special form that English has is for exactly 1, so it needs no plural categories. */
    public static final Language ENGLISH =
            new Language("en", lines(requireNonNull(Language.class.getResourceAsStream("en.txt"))), count -> "other");

    /** Placeholders that hold the same kind of name as another. */
    private static final Map<String, String> SAME_NAMES =
            Map.of("ships", "ship", "otherShip", "ship", "weapons", "weapon");

    private static volatile Language reader = ENGLISH;
    private static volatile Supplier<List<Language>> others = List::of;

    private final String tag;

    private final List<String> entries;
    private final Map<String, String> patterns;
    private final LongFunction<String> pluralCategory;

    /** The plural categories are CLDR's: zero, one, two, few, many and other. */
    Language(String tag, Stream<String> lines, LongFunction<String> pluralCategory) {
        this.tag = tag;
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
        return reader;
    }

    /** The language whose file is named for this tag. */
    public static Optional<Language> of(String tag, LongFunction<String> pluralCategory) {
        return Optional.ofNullable(Language.class.getResourceAsStream(tag + ".txt"))
                .map(file -> new Language(tag, lines(file), pluralCategory));
    }

    /** Sets the language of the screens, and the others in which shots and ships may be written. */
    public static void use(Language language, Supplier<List<Language>> understood) {
        reader = language;
        others = understood;
    }

    /** The reader's first. The others are loaded only when this is asked. */
    public static List<Language> understood() {
        return Stream.concat(Stream.of(reader), others.get().stream())
                .distinct()
                .toList();
    }

    /** The ways to type a command or a choice, as {@linkplain Text#key keys}: the reader's own, and the English ones. */
    public static List<String> spellings(Message word) {
        return Stream.of(reader, ENGLISH)
                .flatMap(language -> language.spellingsOf(word))
                .distinct()
                .toList();
    }

    /** An entry parts its spellings with commas. Each may be typed without its accents. */
    public Stream<String> spellingsOf(Message word) {
        return Arrays.stream(say(word).split(",")).map(Text::key).flatMap(key -> Stream.of(key, Text.unaccented(key)));
    }

    /** As in {@code pt-BR}. */
    public String tag() {
        return tag;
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

    /** What this language calls a ship, a weapon, a level or a preset. Any other name stays as it is. */
    String name(String kind, String name) {
        return patterns.getOrDefault("name." + kind + "[" + name + "]", name);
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
        String kind = SAME_NAMES.getOrDefault(parts[0], parts[0]);
        return join(argument.namesIn(this, kind).toList(), "list.".concat(parts[1]));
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

    private static Stream<String> lines(InputStream file) {
        return new BufferedReader(new InputStreamReader(file, UTF_8)).lines();
    }
}
