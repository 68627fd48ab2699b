package battleship.rules;

import static java.util.Comparator.comparingInt;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toMap;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A square of a board, whatever its label. Cells sort in reading order.
 *
 * @param column from 0 at the left
 * @param row from 0 at the top
 */
public record Cell(int column, int row) implements Comparable<Cell> {
    public static final Cell TOP_LEFT = new Cell(0, 0);

    private static final Comparator<Cell> READING_ORDER =
            comparingInt(Cell::row).thenComparingInt(Cell::column);

    /** Made when a cell is first printed. */
    private static final class Printed {
        static final Map<Cell, String> NAMES =
                Board.LARGEST.everyCell().collect(toMap(identity(), Labels.COLUMN_LETTERS::name));
    }

    public Cell plus(Cell offset) {
        return new Cell(column + offset.column, row + offset.row);
    }

    public Cell minus(Cell offset) {
        return new Cell(column - offset.column, row - offset.row);
    }

    /** The four cells that share an edge with this one. */
    Stream<Cell> neighbours() {
        return Arrays.stream(Direction.values()).map(direction -> direction.step(this));
    }

    /** This cell and the eight that share an edge or a corner with it. */
    Stream<Cell> surroundings() {
        return new Board(3, 3).rowsFrom(minus(new Cell(1, 1))).stream().flatMap(List::stream);
    }

    @Override
    public int compareTo(Cell other) {
        return READING_ORDER.compare(this, other);
    }

    /**
     * Its name under {@code classic}, as in {@code E5}, or its column and row if it lies off every board. For another
     * rule set's name, ask {@link Rules#cellNames}.
     */
    @Override
    public String toString() {
        return Printed.NAMES.getOrDefault(this, "(" + column + ", " + row + ")");
    }
}
