package battleship.solver.sea;

import java.util.BitSet;

/**
 * Berths as pieces that need only not overlap. Ships that may not touch are grown by a cell to the right and below, on
 * a board one cell larger.
 */
public final class Footprints {
    public final int width;
    public final int cells;

    private final Sea sea;
    private final int span;

    public Footprints(Sea sea) {
        this.sea = sea;
        span = sea.apart ? 2 : 1;
        width = sea.columns + span - 1;
        cells = width * (sea.rows + span - 1);
    }

    /** In reading order. */
    public int[] of(int berth) {
        BitSet taken = new BitSet();
        for (int cell : sea.cellsOf[berth]) {
            int corner = cell / sea.columns * width + cell % sea.columns;
            for (int row = 0; row < span; row++) {
                taken.set(corner + row * width, corner + row * width + span);
            }
        }
        return taken.stream().toArray();
    }
}
