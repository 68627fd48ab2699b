package battleship.solver.geometry;

import java.util.BitSet;

/**
 * Placements as pieces that need only not overlap. Ships that may not touch are grown by a cell to the right and below, on
 * a board one cell larger.
 */
public final class Footprints {
    public final int width;
    public final int cells;

    private final Geometry geometry;
    private final int span;

    public Footprints(Geometry geometry) {
        this.geometry = geometry;
        span = geometry.apart ? 2 : 1;
        width = geometry.columns + span - 1;
        cells = width * (geometry.rows + span - 1);
    }

    /** In reading order. */
    public int[] of(int placement) {
        BitSet taken = new BitSet();
        for (int cell : geometry.cellsOf[placement]) {
            int corner = cell / geometry.columns * width + cell % geometry.columns;
            for (int row = 0; row < span; row++) {
                taken.set(corner + row * width, corner + row * width + span);
            }
        }
        return taken.stream().toArray();
    }
}
