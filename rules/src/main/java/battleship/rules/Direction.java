package battleship.rules;

import static java.util.Objects.requireNonNull;

import battleship.rules.words.Message;
import java.util.Map;
import java.util.stream.Stream;

/** The way a ship heads from its first cell, or the way a weapon is turned. */
public enum Direction {
    DOWN(0, 1),
    RIGHT(1, 0),
    UP(0, -1),
    LEFT(-1, 0);

    private static final Map<Direction, Message> WORDS = Map.of(
            DOWN, Message.of("direction.down"),
            RIGHT, Message.of("direction.right"),
            UP, Message.of("direction.up"),
            LEFT, Message.of("direction.left"));

    private final int columns;
    private final int rows;

    Direction(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    /** As a player reads it. */
    public Message word() {
        return requireNonNull(WORDS.get(this));
    }

    Direction opposite() {
        return requireNonNull(
                Map.of(DOWN, UP, UP, DOWN, LEFT, RIGHT, RIGHT, LEFT).get(this));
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
