package battleship.rules.placing;

import battleship.rules.Cell;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways that one ship can lie, on the board or off it. */
public final class Placements {
    private Placements() {}

    /** Those that have this cell as their first in reading order. */
    public static Stream<Ship> startingAt(Cell first, ShipType type) {
        return type.outlines().stream()
                .map(cells -> new Ship(
                        type.name(),
                        cells.stream().map(first.minus(cells.get(0))::plus).toList()));
    }

    /** The one that covers exactly these cells. */
    public static Optional<Ship> covering(List<Cell> cells, ShipType type) {
        List<Cell> inOrder = cells.stream().sorted().toList();
        return inOrder.stream()
                .findFirst()
                .flatMap(first -> startingAt(first, type)
                        .filter(ship -> ship.cells().equals(inOrder))
                        .findFirst());
    }
}
