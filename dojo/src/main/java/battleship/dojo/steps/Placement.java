package battleship.dojo.steps;

import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import java.util.List;
import java.util.stream.Stream;

/** A ship as the protocol places it, legally or not. */
record Placement(ShipType type, Cell bow, Direction direction) {
    static final Rules RULES = Preset.CLASSIC.rules();
    static final List<Cell> BOARD = RULES.board().cells().stream().toList();

    /** Every one whose bow is on the board. */
    static Stream<Placement> all(ShipType type) {
        return BOARD.stream()
                .flatMap(bow -> Stream.of(Direction.RIGHT, Direction.DOWN).map(way -> new Placement(type, bow, way)));
    }

    /** Unlike the rules' own labels, this also names the cells just off the board. */
    static String name(Cell cell) {
        return (char) ('A' + cell.column()) + Integer.toString(cell.row() + 1);
    }

    Ship ship() {
        return new Ship(type.name(), cells());
    }

    List<Cell> cells() {
        return type.shape().laid(bow, direction);
    }

    /** The cells before its bow and behind its stern. */
    Stream<Cell> ends() {
        List<Cell> cells = cells();
        Cell step = cells.get(1).minus(bow);
        return Stream.of(bow.minus(step), cells.get(cells.size() - 1).plus(step));
    }

    long overhang() {
        return cells().stream().filter(cell -> !BOARD.contains(cell)).count();
    }

    boolean overlaps(List<Placement> others) {
        List<Cell> cells = cells();
        return others.stream().flatMap(other -> other.cells().stream()).anyMatch(cells::contains);
    }

    @Override
    public String toString() {
        return type.name() + " " + name(bow) + (direction == Direction.DOWN ? " down" : " across");
    }
}
