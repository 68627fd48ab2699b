package battleship.solver.geometry;

import battleship.rules.Spacing;
import java.util.BitSet;

/**
 * Placements as pieces, for searches that go through the board in reading order. Ships that may not touch at all are grown
 * by a cell to the right and below, on a board one cell larger, and then need only not overlap.
 */
public final class Footprints {
    public final int width;
    public final int cells;
    private final Geometry geometry;
    private final int span;

    public Footprints(Geometry geometry) {
        this.geometry = geometry;
        span = geometry.rules.spacing() == Spacing.APART ? 2 : 1;
        width = geometry.columns + span - 1;
        cells = width * (geometry.rows + span - 1);
    }

    /** The cells that must be free for the piece, in reading order. */
    public int[] of(int placement) {
        return needed(placement).stream().toArray();
    }

    /** The cells that it takes from the pieces that start after it: its own, and any margin that it was not grown by. */
    public int[] taken(int placement) {
        BitSet taken = needed(placement);
        int[] covered = geometry.cellsOf[placement];
        for (int at = 0; span == 1 && at < covered.length; at++) {
            for (int near : geometry.margin[covered[at]]) {
                taken.set(Math.max(near, covered[0]));
            }
        }
        return taken.stream().toArray();
    }

    private BitSet needed(int placement) {
        BitSet needed = new BitSet();
        for (int cell : geometry.cellsOf[placement]) {
            int corner = cell / geometry.columns * width + cell % geometry.columns;
            for (int row = 0; row < span; row++) {
                needed.set(corner + row * width, corner + row * width + span);
            }
        }
        return needed;
    }
}
