package battleship.rules;

import java.util.List;
import java.util.stream.Stream;

/**
 * The size of a board.
 *
 * @param columns its width
 * @param rows its height
 */
public record Board(int columns, int rows) {
    static final Board LARGEST = new Board(Limit.COLUMNS.most(), Limit.ROWS.most());

    public Cells cells() {
        return Cells.of(everyCell().toList());
    }

    /** The board's cells, row by row, when its top left lies on the given cell. */
    public List<List<Cell>> rowsFrom(Cell corner) {
        return Direction.DOWN
                .walk(corner, rows)
                .map(first -> Direction.RIGHT.walk(first, columns).toList())
                .toList();
    }

    Stream<Cell> everyCell() {
        return rowsFrom(Cell.TOP_LEFT).stream().flatMap(List::stream);
    }

    @Override
    public String toString() {
        return columns + "×" + rows;
    }
}
