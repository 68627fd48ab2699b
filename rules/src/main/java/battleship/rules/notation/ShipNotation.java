package battleship.rules.notation;

import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.rules.text.Text;
import java.util.stream.Stream;

/** Reads a ship in its plainest forms, {@code Carrier A1 down} and {@code Destroyer C1 D1}. With no name it is the next. */
public final class ShipNotation {
    private final Dock dock;

    /** For a dock in which a ship is still waiting. */
    public ShipNotation(Dock dock) {
        this.dock = dock;
    }

    public Verdict<Dock> place(String typed) {
        String key = Text.key(typed);
        Stream<Verdict<Ship>> named = dock.rules().shipTypes().stream()
                .flatMap(type -> Readings.after(type.name(), key).flatMap(rest -> ships(type, rest)));
        return Readings.best(
                        Stream.concat(named, ships(dock.waiting().get(0), key)).toList())
                .then(dock::place);
    }

    private Stream<Verdict<Ship>> ships(ShipType type, String key) {
        CellNotation notation = CellNotation.of(dock);
        Stream<Verdict<Ship>> headed = Readings.headed(
                key,
                (rest, heading) -> notation.cell(rest)
                        .map(first -> new Ship(type.name(), type.shape().laid(first, heading))));
        return Stream.concat(headed, Stream.of(notation.cells(key).map(cells -> new Ship(type.name(), cells))));
    }
}
