package battleship.solver.aim;

import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Works out which of a {@link Tracker}'s leads each sunk ship covered, and weakens those that it may have. */
final class Sinkings {
    /** The worth of a cell that must be water, though the table has not marked it so. A volley may have to include it. */
    private static final float FUTILE = 1e-3f;

    /** How much likelier a wreck is for explaining one more hit. */
    private static final double PER_HIT = 100;

    private static final BitSet NO_CELLS = new BitSet();

    // The tracker's own, which it changes.
    private final Geometry geometry;
    private final Density density;
    private final int[] afloat;
    private final float[] open;
    private final float[] strength;

    private final List<Sinking> doubtful = new ArrayList<>();

    /** A ship has sunk in one of these placements. The cells that they all cover are already cleared. */
    private static final class Sinking {
        final List<Integer> placements;
        final BitSet cleared = new BitSet();
        final boolean isNamed;

        /** The type that is counted as sunk, or -1. It is a guess if the ship was not named. */
        int type = -1;

        Sinking(List<Integer> placements, boolean isNamed) {
            this.placements = placements;
            this.isNamed = isNamed;
        }
    }

    Sinkings(Tracker tracker) {
        geometry = tracker.geometry;
        density = tracker.density;
        afloat = tracker.afloat;
        open = tracker.open;
        strength = tracker.strength;
    }

    void clear() {
        doubtful.clear();
    }

    /** Takes a sinking at a cell. The type is -1 where no ship was named. */
    void add(int cell, int type) {
        Sinking sinking = new Sinking(placements(cell, type), type >= 0);
        doubtful.add(sinking);
        count(sinking, type);
        if (type >= 0 && afloat[type] == 0) {
            density.retire(type);
        }
        settle();
    }

    /** Counts a sinking against this type in place of the last, or with -1 against none. */
    private void count(Sinking sinking, int type) {
        if (sinking.type >= 0) {
            afloat[sinking.type]++;
        }
        sinking.type = type;
        if (type >= 0) {
            afloat[type]--;
        }
    }

    /** The type that explains most hits; of equals, the one with fewest placements, since the others' may include them. */
    private void guessType(Sinking sinking) {
        count(sinking, -1);
        count(
                sinking,
                sinking.placements.stream()
                        .map(placement -> geometry.typeOf[placement])
                        .filter(type -> afloat[type] > 0)
                        .max(Comparator.<Integer>comparingInt(type -> geometry.sizes[type])
                                .thenComparingInt(
                                        type -> geometry.firstPlacement[type] - geometry.firstPlacement[type + 1]))
                        .orElse(-1));
    }

    /** Where a ship that sank at this cell can have lain. */
    List<Integer> placements(int sinking, int type) {
        List<Integer> placements = new ArrayList<>(2);
        for (int placement : geometry.over[sinking]) {
            if ((type < 0 || geometry.typeOf[placement] == type)
                    && density.isLive(placement)
                    && isAllLeads(placement, NO_CELLS)) {
                placements.add(placement);
            }
        }
        return placements;
    }

    private boolean isAllLeads(int placement, BitSet except) {
        for (int cell : geometry.cellsOf[placement]) {
            if (strength[cell] == 0 && !except.get(cell)) {
                return false;
            }
        }
        return true;
    }

    /** Each cell that is pinned on one wreck may narrow down another. */
    private void settle() {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Sinking sinking : doubtful) {
                changed |= narrow(sinking);
                if (!sinking.isNamed) {
                    guessType(sinking);
                }
            }
            doubtful.removeIf(sinking -> sinking.placements.size() <= 1);
        }
    }

    private boolean narrow(Sinking sinking) {
        for (int placement : sinking.placements) {
            for (int cell : geometry.cellsOf[placement]) {
                strength[cell] = Math.signum(strength[cell]);
            }
        }
        sinking.placements.removeIf(placement -> !isAllLeads(placement, sinking.cleared));
        boolean changed = false;
        // By cell: the size of ship that it was last weighed for. Another of that size would give the same.
        int[] weighedFor = new int[geometry.cells];
        for (int placement : sinking.placements) {
            for (int cell : geometry.cellsOf[placement]) {
                if (strength[cell] > 0 && weighedFor[cell] != geometry.cellsOf[placement].length) {
                    weighedFor[cell] = geometry.cellsOf[placement].length;
                    float missing = 0;
                    float all = 0;
                    for (int other : sinking.placements) {
                        float weight = (float) Math.pow(
                                PER_HIT,
                                Math.min(12, geometry.cellsOf[other].length - geometry.cellsOf[placement].length));
                        missing += geometry.covers(other, cell) ? 0 : weight;
                        all += weight;
                    }
                    strength[cell] = missing / all;
                    if (missing == 0) {
                        sinking.cleared.set(cell);
                        pin(cell);
                        changed = true;
                    }
                }
            }
        }
        return changed;
    }

    private void pin(int wreck) {
        density.block(wreck);
        for (int beside : geometry.margin[wreck]) {
            open[beside] = Math.min(open[beside], FUTILE);
        }
    }
}
