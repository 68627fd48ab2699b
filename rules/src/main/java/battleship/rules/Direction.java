package battleship.rules;

import static java.util.Objects.requireNonNull;

import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.List;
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

    /** The next cell this way, which may lie off the board. */
    public Cell step(Cell from) {
        return new Cell(from.column() + columns, from.row() + rows);
    }

    /** The way that someone heading this way faces after a quarter turn to their left: up becomes left. */
    public Direction turnedLeft() {
        return Arrays.stream(values())
                .filter(other -> other.step(Cell.TOP_LEFT).equals(new Cell(rows, -columns)))
                .findAny()
                .orElseThrow();
    }

    /** The way that they face after a quarter turn to their right: up becomes right. */
    public Direction turnedRight() {
        return turnedLeft().turnedLeft().turnedLeft();
    }

    /** A straight line of so many cells, from the first onwards. It may run off the board. */
    public List<Cell> body(Cell first, int length) {
        return walk(first, length).toList();
    }

    /** The cell that makes such a {@link #body} an L: a step to the left from its last cell. */
    public Cell tail(Cell first, int length) {
        return turnedLeft().step(body(first, length).get(length - 1));
    }

    Stream<Cell> walk(Cell from, int cells) {
        return Stream.iterate(from, this::step).limit(cells);
    }
}
