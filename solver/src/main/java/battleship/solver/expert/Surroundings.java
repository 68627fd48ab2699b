package battleship.solver.expert;

import battleship.solver.geometry.Geometry;

/**
 * What lies round a straight ship. Six lines run out from it: one past each end, and one to each side of each end. Each
 * sets one input, for how soon it meets something and what that is.
 */
public final class Surroundings {
    public static final int LINES = 6;

    /** A ship's mirror images, itself included. */
    public static final int IMAGES = 4;

    /** In cells. */
    private static final int REACH = 3;

    // What a line meets.
    private static final int NOTHING = 0;
    private static final int RIM = 1;
    private static final int END_OF_A_SHIP = 2;
    private static final int SIDE_OF_A_SHIP = 3;

    private static final int PER_LINE = 1 + REACH * SIDE_OF_A_SHIP;
    public static final int INPUTS = LINES * PER_LINE;

    /** By line: what it becomes when the ship's sides are swapped, and when its ends are. */
    private static final int[][] MIRRORED = {{1, 0, 3, 2, 4, 5}, {2, 3, 0, 1, 5, 4}};

    private final Geometry geometry;

    /** By cell: whether a ship or its margin takes it, and whether that ship lies along a row. */
    private final boolean[] taken;

    private final boolean[] inARow;

    public Surroundings(Geometry geometry, int[] placements) {
        this.geometry = geometry;
        taken = new boolean[geometry.cells];
        inARow = new boolean[geometry.cells];
        for (int placement : placements) {
            for (int cell : geometry.cellsOf[placement]) {
                take(cell, placement);
                for (int near : geometry.margin[cell]) {
                    take(near, placement);
                }
            }
        }
    }

    /** Writes the input that each line sets. */
    public void describe(int placement, int[] inputs) {
        int[] cells = geometry.cellsOf[placement];
        int inRow = liesInARow(placement) ? 1 : 0;
        int inColumn = 1 - inRow;
        for (int end = 0; end < 2; end++) {
            int cell = cells[end * (cells.length - 1)];
            int outwards = 2 * end - 1;
            inputs[2 * end] = meets(cell, -inColumn, -inRow);
            inputs[2 * end + 1] = meets(cell, inColumn, inRow);
            inputs[4 + end] = meets(cell, outwards * inRow, outwards * inColumn);
        }
        for (int line = 0; line < LINES; line++) {
            inputs[line] += line * PER_LINE;
        }
    }

    /** Turns the inputs of one image into those of the next, and the last one's into the first's. */
    public static void mirror(int[] inputs, int image) {
        for (int at = 0; at < LINES; at++) {
            inputs[at] = MIRRORED[image % 2][inputs[at] / PER_LINE] * PER_LINE + inputs[at] % PER_LINE;
        }
    }

    /** From 0 in open water: 2 for each line that meets something at once, and 1 for each that does a cell later. */
    public static int tightness(int[] inputs) {
        int tightness = 0;
        for (int input : inputs) {
            int met = input % PER_LINE;
            tightness += met == NOTHING ? 0 : 2 - (met - 1) / SIDE_OF_A_SHIP;
        }
        return tightness;
    }

    private int meets(int from, int across, int down) {
        for (int steps = 1; steps <= REACH; steps++) {
            int column = from % geometry.columns + steps * across;
            int row = from / geometry.columns + steps * down;
            int cell = row * geometry.columns + column;
            int before = (steps - 1) * SIDE_OF_A_SHIP;
            if (column < 0 || row < 0 || column == geometry.columns || row == geometry.rows) {
                return before + RIM;
            }
            if (taken[cell]) {
                return before + (inARow[cell] == (down == 0) ? END_OF_A_SHIP : SIDE_OF_A_SHIP);
            }
        }
        return NOTHING;
    }

    private void take(int cell, int placement) {
        taken[cell] = true;
        inARow[cell] = liesInARow(placement);
    }

    private boolean liesInARow(int placement) {
        int[] cells = geometry.cellsOf[placement];
        return cells[cells.length - 1] - cells[0] < geometry.columns;
    }
}
