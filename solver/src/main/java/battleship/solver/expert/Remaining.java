package battleship.solver.expert;

import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Covers;
import battleship.solver.odds.Evidence;

/** Every layout that is still possible, once there are few enough to list. */
final class Remaining {
    /** By layout, then by ship. Ships that are surely sunk are left out. */
    final int[] slots;

    /** By layout. */
    final double[] weights;

    int ships;
    int size;

    private final Covers covers;
    private final SlotWeights prior;
    private final int[] listed;
    private int settled;
    private double amongSettled;

    Remaining(Geometry geometry, SlotWeights prior, int most) {
        this.prior = prior;
        covers = new Covers(geometry);
        slots = new int[most * covers.placed.length];
        weights = new double[most];
        listed = new int[covers.placed.length];
    }

    /** Says whether there is a layout, and room for them all. */
    boolean list(Evidence evidence) {
        covers.settle(evidence);
        prior.settle(covers);
        settled = covers.depth();
        amongSettled = prior.among(covers.placed, 0, settled);
        ships = 0;
        for (int ship = 0; ship < listed.length; ship++) {
            if (ship >= covers.depth() || evidence.intact(covers.placed[ship]) > 0) {
                listed[ships++] = ship;
            }
        }
        size = 0;
        long[] steps = {50L * weights.length};
        return covers.visit(steps[0], () -> placeFree(0, 0, steps)) >= 0 && size > 0;
    }

    /** Twins are placed in rising slots, so that each layout comes once. */
    private boolean placeFree(int type, int fromSlot, long[] steps) {
        if (type == covers.left.length) {
            return keep();
        }
        if (covers.left[type] == 0) {
            return placeFree(type + 1, 0, steps);
        }
        long[] open = covers.open();
        for (int word = covers.slots.firstWord[type]; word < covers.slots.firstWord[type + 1]; word++) {
            for (long bits = open[word]; bits != 0; bits &= bits - 1) {
                int slot = word * 64 + Long.numberOfTrailingZeros(bits);
                if (slot >= fromSlot) {
                    covers.place(slot);
                    boolean room = --steps[0] > 0 && placeFree(type, slot + 1, steps);
                    covers.takeBack();
                    if (!room) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private boolean keep() {
        if (size == weights.length) {
            return false;
        }
        // With every adjacency in it, a layout keeps its weight as more ships settle.
        double weight = amongSettled * prior.among(covers.placed, settled, listed.length);
        for (int ship = 0; ship < ships; ship++) {
            slots[size * ships + ship] = covers.placed[listed[ship]];
            weight *= (listed[ship] < settled ? prior.alone : prior.beside)[covers.placed[listed[ship]]];
        }
        weights[size++] = weight;
        return true;
    }
}
