package battleship.rules.notation;

import static battleship.rules.notation.Readings.GAP;
import static battleship.rules.notation.Readings.WORD_END;
import static battleship.rules.notation.Readings.WORD_START;
import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;

import battleship.rules.Limit;
import battleship.rules.Reason;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a line of one ship or several, such as {@code Carrier A1 down; 4 C3 H; E1-E3}, and places them. */
public final class PlacementNotation {
    /** What may part two ships. Each may also lie within one, so the whole line is tried first. */
    private static final List<Pattern> BETWEEN_SHIPS = Stream.of(
                    ";", "}", "\\|", "/", ", ", ",", "\\. ", ", | AND ", "(?<=UP|DOWN|LEFT|RIGHT|ACROSS) ", " ")
            .map(Pattern::compile)
            .toList();

    private static final Pattern WORDS = Pattern.compile("[\\p{L}\\d]");
    private static final Pattern ROW_OF_A_PICTURE =
            Pattern.compile("^(?:\\d{1,2}+|[A-N])?(?:[ ,|]*+[XO.·■#~]){5,26}+[ |]*+$");

    private final Dock dock;
    private final String file;

    public PlacementNotation(Dock dock) {
        this(dock, "");
    }

    /** For a line of a file. The names in the file's {@linkplain Text#key key} tell whose edition it follows. */
    public PlacementNotation(Dock dock, String file) {
        this.dock = dock;
        this.file = file;
    }

    /** The dock with all of the line's ships added. */
    public Verdict<Dock> place(String typed) {
        return Vocabulary.read(typed, dock.rules(), this::placeLine);
    }

    private Verdict<Dock> placeLine(String key) {
        String context = file + GAP + key;
        return ship(key, dock, context)
                .match(ship -> add(ship, dock, context), unreadable -> placeSeveral(key, context));
    }

    private Verdict<Dock> placeSeveral(String key, String context) {
        List<List<String>> divisions = divisions(key, context);
        return Readings.first(divisions.stream().map(ships -> placeEach(ships, context)))
                .orElseGet(() -> Verdict.accept(divisions)
                        .check(all -> ROW_OF_A_PICTURE
                                .matcher(key)
                                .results()
                                .map(row -> Reason.UNREADABLE.because(Message.of("place.row-of-picture"))))
                        .map(all -> Collections.max(all, comparingLong(ships -> readable(ships, context))))
                        .then(likeliest -> placeEach(likeliest, context)));
    }

    /** The line whole, and then each way to divide it. */
    private List<List<String>> divisions(String key, String context) {
        String anyName = new ShipNames(dock.rules(), dock.waiting(), context)
                .all().stream().map(name -> Pattern.quote(name.key())).collect(joining("|"));
        Stream<String> byName = key.replaceAll(WORD_START + "(?:" + anyName + ")" + WORD_END, GAP + "$0")
                .lines();
        Stream<List<String>> divided = Stream.concat(
                        BETWEEN_SHIPS.stream().map(between -> between.splitAsStream(key)), Stream.of(byName))
                .map(parts -> parts.filter(WORDS.asPredicate())
                        .map(String::strip)
                        .limit(Limit.SHIPS.most() + 1L)
                        .toList())
                .filter(parts -> !parts.isEmpty())
                .filter(parts -> parts.stream().allMatch(CellNotation.CELL.asPredicate()));
        return Stream.concat(Stream.of(List.of(key)), divided).distinct().toList();
    }

    private Verdict<Dock> placeEach(List<String> ships, String context) {
        Verdict<Dock> placed = Verdict.accept(dock);
        for (String key : ships) {
            placed = placed.then(soFar -> ship(key, soFar, context).then(ship -> add(ship, soFar, context)));
        }
        return placed;
    }

    private long readable(List<String> ships, String context) {
        return ships.stream()
                .flatMap(key -> ship(key, dock, context).value().stream())
                .count();
    }

    private static Verdict<Ship> ship(String key, Dock dock, String context) {
        return new ShipNotation(dock, new ShipNames(dock.rules(), dock.waiting(), context)).ship(key);
    }

    private static Verdict<Dock> add(Ship read, Dock dock, String context) {
        return Verdict.accept(read)
                .check(ship -> new ShipNames(dock.rules(), dock.waiting(), context).secondDestroyer(ship, dock))
                .then(dock::place);
    }
}
