package battleship.rules.notation;

import static java.util.Comparator.comparingInt;
import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Reason;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a ship as {@code Carrier A1 down} or {@code Destroyer C1 D1}. Without a name it is the next one waiting. */
public final class PlacementNotation {
    private static final Map<String, Direction> DIRECTIONS = Map.ofEntries(
            entry("UP", Direction.UP),
            entry("U", Direction.UP),
            entry("DOWN", Direction.DOWN),
            entry("D", Direction.DOWN),
            entry("VERTICAL", Direction.DOWN),
            entry("V", Direction.DOWN),
            entry("LEFT", Direction.LEFT),
            entry("L", Direction.LEFT),
            entry("RIGHT", Direction.RIGHT),
            entry("R", Direction.RIGHT),
            entry("ACROSS", Direction.RIGHT),
            entry("HORIZONTAL", Direction.RIGHT),
            entry("H", Direction.RIGHT));

    private final Dock dock;

    public PlacementNotation(Dock dock) {
        this.dock = dock;
    }

    public Verdict<Ship> ship(String typed) {
        String key = Text.key(typed);
        Stream<Verdict<Ship>> named = dock.rules().shipTypes().stream()
                .sorted(comparingInt(type -> -type.name().length()))
                .flatMap(type -> Readings.after(type.name(), key).map(rest -> lying(type, rest)));
        Verdict<ShipType> next = Verdict.found(
                dock.waiting().stream().findFirst(),
                () -> Reason.NO_SUCH_SHIP.because("Every ship is placed already."));
        return Readings.best(named, next.then(type -> lying(type, key)));
    }

    private Verdict<Ship> lying(ShipType type, String key) {
        return Verdict.all(CellNotation.otherWords(key)
                        .limit(2)
                        .map(this::direction)
                        .toList())
                .check(headings -> headings.stream()
                        .skip(1)
                        .map(another -> Reason.UNREADABLE.because("Give one direction, not several.")))
                .then(headings -> CellNotation.of(dock)
                        .cellsAmongWords(key)
                        .then(cells -> headings.stream()
                                .findFirst()
                                .map(heading -> fromFirstCell(type, cells, heading))
                                .orElseGet(() -> cellByCell(type, cells))))
                .map(cells -> new Ship(type.name(), cells));
    }

    private Verdict<Direction> direction(String word) {
        return Verdict.found(
                Optional.ofNullable(DIRECTIONS.get(word)),
                () -> Reason.UNREADABLE.because("%s is not a direction (up, down, left, right) or a ship (%s)."
                        .formatted(
                                Text.quote(word),
                                dock.rules().shipTypes().stream()
                                        .map(ShipType::name)
                                        .collect(joining(", ")))));
    }

    private static Verdict<List<Cell>> fromFirstCell(ShipType type, List<Cell> typed, Direction heading) {
        return Verdict.accept(typed)
                .check(cells -> cells.stream()
                        .skip(1)
                        .map(another -> Reason.UNREADABLE.because(
                                "A direction goes with one cell, not %s.".formatted(cells.size()))))
                .map(cells -> type.shape().laid(cells.get(0), heading));
    }

    private static Verdict<List<Cell>> cellByCell(ShipType type, List<Cell> typed) {
        return Verdict.accept(typed)
                .check(cells -> type.shape().cells().stream()
                        .skip(cells.size())
                        .map(missing -> Reason.WRONG_SHAPE.because(
                                "The %s needs a direction (up, down, left, right) after its first cell, or all %s of its cells."
                                        .formatted(type.name(), type.shape().size()))));
    }
}
