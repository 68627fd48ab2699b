package battleship.arena.results;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import java.util.List;

/** For each cell, the share of games in which something happened there. */
public final class CellShares {
    private final int columns;
    private final long[] counts;
    private long games;

    CellShares(Board board) {
        columns = board.columns();
        counts = new long[board.columns() * board.rows()];
    }

    void add(List<Cell> cells) {
        games += cells.isEmpty() ? 0 : 1;
        count(cells);
    }

    void add(Fleet fleet) {
        games += fleet.ships().isEmpty() ? 0 : 1;
        fleet.ships().forEach(ship -> count(ship.cells()));
    }

    public boolean isEmpty() {
        return games == 0;
    }

    public double share(Cell cell) {
        return (double) counts[cell.row() * columns + cell.column()] / games;
    }

    private void count(List<Cell> cells) {
        for (Cell cell : cells) {
            counts[cell.row() * columns + cell.column()]++;
        }
    }
}
