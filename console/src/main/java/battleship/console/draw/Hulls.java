package battleship.console.draw;

import battleship.rules.Cell;
import battleship.rules.Ship;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws each ship as one line from end to end, so that ships that touch can be told apart without colour. */
final class Hulls {
    static final String BLOCK = "■";
    static final String SAMPLE = "◄═►";

    private static final Cell RIGHT = new Cell(1, 0);

    /** The sides on which a cell's ship goes on add up to the place of its piece. */
    private static final Map<Cell, Integer> SIDES =
            Map.of(new Cell(-1, 0), 1, RIGHT, 2, new Cell(0, -1), 4, new Cell(0, 1), 8);

    private static final String PIECES = "■►◄═▼╝╚╩▲╗╔╦║╣╠╬";

    private final Map<Cell, String> pieces = new HashMap<>();
    private final Map<Cell, String> joints = new HashMap<>();

    Hulls(List<Ship> ships) {
        for (Ship ship : ships) {
            for (Cell cell : ship.cells()) {
                int sides = ship.cells().stream()
                        .mapToInt(other -> SIDES.getOrDefault(other.minus(cell), 0))
                        .sum();
                pieces.put(cell, PIECES.substring(sides, sides + 1));
            }
            ship.cells().stream()
                    .map(RIGHT::plus)
                    .filter(ship.cells()::contains)
                    .forEach(cell -> joints.put(cell, "═"));
        }
    }

    /** A cell of a ship that has not been hit. */
    String piece(Cell cell) {
        return pieces.getOrDefault(cell, BLOCK);
    }

    /** What fills the gap on a cell's left. */
    String before(Cell cell) {
        return joints.getOrDefault(cell, " ");
    }

    String after(Cell cell) {
        return before(cell.plus(RIGHT));
    }
}
