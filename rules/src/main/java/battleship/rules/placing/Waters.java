package battleship.rules.placing;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Cells;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.words.Message;
import java.util.List;

/**
 * Where one fleet lies: a board, somewhere on the chart.
 *
 * @param corner the chart's cell at the board's top left
 * @param board its size
 * @param cells its cells on the chart
 */
public record Waters(Cell corner, Board board, Cells cells) {
    public static Waters at(Cell corner, Board board) {
        return new Waters(
                corner,
                board,
                Cells.of(board.rowsFrom(corner).stream().flatMap(List::stream).toList()));
    }

    public List<List<Cell>> rows() {
        return board.rowsFrom(corner);
    }

    public Cell farCorner() {
        return corner.plus(new Cell(board.columns() - 1, board.rows() - 1));
    }

    /** The refusal of a cell, or what was typed for one, that is not in these waters. */
    public Refusal missedBy(String cell, CellNames labels) {
        return Reason.OFF_BOARD.because(
                Message.of("aim.off-board").with("cell", cell).with("range", extent(labels)));
    }

    /** As in "A1 to J10". */
    public Message extent(CellNames labels) {
        return Message.of("range").with("from", labels.name(corner)).with("to", labels.name(farCorner()));
    }
}
