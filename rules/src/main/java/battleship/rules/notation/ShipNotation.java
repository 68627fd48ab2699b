package battleship.rules.notation;

import static battleship.rules.notation.CellNotation.SEPARATOR;
import static battleship.rules.notation.Readings.GAP;
import static battleship.rules.notation.Readings.WORD_END;
import static battleship.rules.notation.Readings.WORD_START;
import static java.util.Comparator.comparingLong;
import static java.util.function.Predicate.not;

import battleship.rules.Limit.Range;
import battleship.rules.Reason;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one ship: its {@link Location}, and perhaps its name, its size or both. */
final class ShipNotation {
    private static final Pattern STATED_SIZE = Pattern.compile(
            WORD_START + "(?:(?:SIZE|LENGTH)[ :=\"]*+(\\d++)|(\\d++)[ -]?(?:CELLS?|SQUARES?|LONG))" + WORD_END);
    private static final Pattern SMALL_WORDS = Pattern.compile(
            WORD_START + "(?:THE|AT|ON|FROM|TO|GOING|HEADING|FACING|FLEET|SHIPS?|NAME|CELLS)" + WORD_END + "|[=>→…{}]");

    /** {@code H1 H 2} is {@code 2 H1 H} the other way round. */
    private static final Pattern SIZE_AFTER_WAY =
            Pattern.compile("^([^\\p{L}\\w]*+\\p{L}\\d++%1$s++[HV])%1$s++(?=2[^\\p{L}\\w]*+$)".formatted(SEPARATOR));

    /** {@code H 1 H 2}, which is a ship's two cells if they are neighbours. */
    private static final Pattern PAIR =
            Pattern.compile("^[^\\p{L}\\w]*+\\p{L}(%1$s++)\\d++\\1\\p{L}\\1\\d++[^\\p{L}\\w]*+$".formatted(SEPARATOR));

    /** {@code H-1, H-2}: what parts the two cells is not what lies inside each, so no number there is a size. */
    private static final Pattern PLAINLY_TWO_CELLS = Pattern.compile(
            "^[^\\p{L}\\w]*+(?:(\\p{L})(%1$s++)(\\d++)(?!\\2[\\p{L}\\w])%1$s++(\\p{L})\\2(\\d++)|(\\d++)(%1$s++)(\\p{L})(?!\\7[\\p{L}\\w])%1$s++(\\d++)\\7(\\p{L}))[^\\p{L}\\w]*+$"
                    .formatted(SEPARATOR));

    /** A number by itself. One that follows a lone letter is that letter's row or column, unless it ends the line. */
    private static final Pattern SIZE =
            Pattern.compile("%2$s(?!^\\d++[.)] )(?:(?<!%2$s\\p{L}%1$s{1,3})\\d{1,3}%3$s|\\d{1,3}(?=[^\\p{L}\\w]*+$))"
                    .formatted(SEPARATOR, WORD_START, WORD_END));

    /** {@code A1-5}. */
    private static final Pattern SHORT_ENDS =
            Pattern.compile("^[^\\p{L}\\w]*+(\\p{L})(\\d++)\\p{Pd}(\\d++)[^\\p{L}\\w]*+$");

    private final Dock dock;
    private final List<ShipNames.Name> names;

    /** One way to take a line's numbers: the size, if one of them is that, and the location's words. */
    private record Parts(Optional<Integer> size, String location) {
        long strayNumbers() {
            return CellNotation.otherWords(location)
                    .filter(word -> Character.isDigit(word.charAt(0)))
                    .count();
        }
    }

    ShipNotation(Dock dock, ShipNames names) {
        this.dock = dock;
        this.names = names.all();
    }

    /** A name at the start is always a name. Elsewhere it is one only if the line makes no sense without it. */
    Verdict<Ship> ship(String key) {
        List<Verdict<Ship>> nameFirst = named(Readings::after, key);
        List<Verdict<Ship>> nameless = List.of(located(key, this::nameless));
        List<Verdict<Ship>> nameLater = named(Readings::around, key);
        return Readings.first(Stream.of(nameFirst, nameless, nameLater).flatMap(List::stream))
                .orElseGet(() -> Readings.best(Stream.of(nameFirst, nameLater, nameless)
                        .flatMap(List::stream)
                        .toList()));
    }

    private List<Verdict<Ship>> named(BiFunction<String, String, Stream<String>> search, String key) {
        return names.stream()
                .filter(name -> key.contains(name.key()))
                .flatMap(name ->
                        search.apply(name.text(), key).map(rest -> located(rest, parts -> named(name.ship(), parts))))
                .toList();
    }

    private Verdict<Ship> located(String key, Function<Parts, Verdict<Ship>> reader) {
        String words = withPlainNumbers(key);
        Stream<Parts> pair = PAIR.matcher(words).results().map(cells -> new Parts(Optional.of(2), words));
        return Readings.first(pair.map(reader))
                .orElseGet(() -> Readings.agreed(
                        waysToTake(words).map(reader).toList(),
                        (one, other) -> Reason.UNREADABLE.because(Message.of("place.two-readings"))));
    }

    /** The key without its small words, and with each number that is surely a size set apart from the letters. */
    private static String withPlainNumbers(String key) {
        String stated = STATED_SIZE.matcher(key).replaceAll(GAP + "$1$2" + GAP);
        String bare = SMALL_WORDS.matcher(stated).replaceAll(GAP);
        String sized = SIZE_AFTER_WAY.matcher(bare).replaceFirst("$1" + GAP);
        return PLAINLY_TWO_CELLS.matcher(sized).replaceFirst("$1$3$8$6 $4$5$10$9");
    }

    private Stream<Parts> waysToTake(String key) {
        Stream<Parts> unsized = Stream.of(key, SHORT_ENDS.matcher(key).replaceFirst("$1$2 $1$3"))
                .distinct()
                .map(location -> new Parts(Optional.empty(), location));
        Stream<Parts> sized = SIZE.matcher(key)
                .results()
                .limit(Readings.MOST_TRIES)
                .map(size -> new Parts(Optional.of(Integer.valueOf(size.group())), Readings.without(size, key)));
        return Stream.concat(unsized, sized).sorted(comparingLong(Parts::strayNumbers));
    }

    private Verdict<Ship> named(ShipType type, Parts parts) {
        return Location.read(parts.location(), dock)
                .check(location -> parts.size().stream()
                        .flatMap(Range.exactly(type.shape().size())::outside)
                        .map(size -> Reason.WRONG_SHAPE.because(Message.of("place.wrong-size")
                                .with("ship", type.name())
                                .with("size", type.shape().size())
                                .with("given", size))))
                .then(location -> location.of(type));
    }

    private Verdict<Ship> nameless(Parts parts) {
        List<ShipType> waiting = dock.waiting().stream().distinct().toList();
        return Expect.some(waiting, () -> Reason.NO_SUCH_SHIP.because(Message.of("place.all-placed")))
                .then(some -> Location.read(parts.location(), dock))
                .then(location -> parts.size()
                        .map(size -> ofSize(size, waiting).then(location::ofOneOf))
                        .orElseGet(() -> location.ofNext(waiting)));
    }

    private Verdict<List<ShipType>> ofSize(int size, List<ShipType> waiting) {
        List<ShipType> sized =
                waiting.stream().filter(type -> type.shape().size() == size).toList();
        return Expect.some(
                        sized,
                        () -> Reason.NO_SUCH_SHIP.because(Message.of("place.no-such-size")
                                .with("size", size)
                                .with("fleet", RuleBook.fleet(dock.rules()))))
                .check(ships -> names.stream()
                        .filter(name -> name.key().equals(Integer.toString(size)))
                        .map(ShipNames.Name::ship)
                        .filter(not(ships.get(0)::equals))
                        .map(namesake -> Reason.UNREADABLE.because(
                                Message.of("place.size-is-a-name").with("size", size))));
    }
}
