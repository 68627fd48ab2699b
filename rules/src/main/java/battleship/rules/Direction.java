package battleship.rules;

import java.util.stream.Stream;

/** The way a ship heads from its first cell. */
public enum Direction {
    DOWN(0, 1),
    RIGHT(1, 0),
    UP(0, -1),
    LEFT(-1, 0);

    private final int columns;
    private final int rows;

    Direction(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /** Where a cell of a shape that heads down ends up when the shape heads this way. */
    Cell turn(Cell cell) {
        return new Cell(cell.row() * columns + cell.column() * rows, cell.row() * rows - cell.column() * columns);
    }

    Cell step(Cell from) {
        return new Cell(from.column() + columns, from.row() + rows);
    }

    Stream<Cell> walk(Cell from, int cells) {
        return Stream.iterate(from, this::step).limit(cells);
    }
}
