package battleship.arena.results;

import battleship.rules.Cell;
import battleship.rules.Limit;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** For each cell, the share of games in which something happened there. */
public final class CellShares implements Serializable {
    private static final int COLUMNS = Limit.COLUMNS.most();

    private final long[] counts = new long[COLUMNS * Limit.ROWS.most()];
    private long games;

    public static CellShares of(Stream<List<Cell>> games) {
        CellShares shares = new CellShares();
        games.forEach(shares::add);
        return shares;
    }

    /** A cell that comes twice, as it may with several opponents, counts once. */
    void add(List<Cell> cells) {
        games += cells.isEmpty() ? 0 : 1;
        BitSet seen = new BitSet(counts.length);
        for (Cell cell : cells) {
            counts[index(cell)] += seen.get(index(cell)) ? 0 : 1;
            seen.set(index(cell));
        }
    }

    void add(CellShares more) {
        games += more.games;
        Arrays.setAll(counts, cell -> counts[cell] + more.counts[cell]);
    }

    public boolean isEmpty() {
        return games == 0;
    }

    public double share(Cell cell) {
        return (double) counts[index(cell)] / games;
    }

    private static int index(Cell cell) {
        return cell.row() * COLUMNS + cell.column();
    }
}
