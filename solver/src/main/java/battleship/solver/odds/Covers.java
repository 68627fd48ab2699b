package battleship.solver.odds;

import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Goes through the ways in which ships can cover every hit. It is also the stack of ships placed so far, for whoever
 * goes on to place the free ones: those that cover no hit.
 */
public final class Covers {
    public final Slots slots;

    /** By type: the ships not yet placed. */
    public final int[] left;

    /** The slots of the ships placed so far. */
    public final int[] placed;

    private final long[][] open;
    private final int[] hits;
    private final boolean[] covered;
    private int hitCount;
    private int depth;

    public Covers(Geometry geometry) {
        slots = geometry.slots();
        left = new int[geometry.counts.length];
        placed = new int[geometry.rules.fleet().size()];
        open = new long[placed.length + 1][slots.words];
        hits = new int[geometry.cells];
        covered = new boolean[geometry.cells];
    }

    /** Starts on a position by placing each ship that a hit leaves no choice about. */
    public Covers settle(Evidence evidence) {
        depth = 0;
        System.arraycopy(slots.geometry.counts, 0, left, 0, left.length);
        System.arraycopy(evidence.possible, 0, open[0], 0, slots.words);
        Arrays.fill(covered, false);
        hitCount = 0;
        for (int before = -1; before < depth; ) {
            before = depth;
            hitCount = 0;
            for (int at = evidence.hitCount - 1; at >= 0; at--) {
                int hit = evidence.hits[at];
                int choices = covered[hit] ? -1 : choices(hit);
                if (choices == 1) {
                    place(choice(hit, 0));
                } else if (choices >= 0) {
                    hits[hitCount++] = choices * covered.length + hit;
                }
            }
        }
        // The hits with the fewest choices go first.
        Arrays.sort(hits, 0, hitCount);
        for (int at = 0; at < hitCount; at++) {
            hits[at] %= covered.length;
        }
        return this;
    }

    /** Calls the visitor with each cover in place, for as long as it and the budget of steps hold. Gives the steps left, or -1. */
    public long visit(long steps, BooleanSupplier visitor) {
        int hit = uncoveredHit();
        if (hit < 0) {
            return visitor.getAsBoolean() ? steps : -1;
        }
        long[] placements = open();
        long[] over = slots.over[hit];
        for (int word = 0; word < placements.length; word++) {
            for (long bits = left[slots.typeOf[word * 64]] == 0 ? 0 : placements[word] & over[word];
                    bits != 0;
                    bits &= bits - 1) {
                place(word * 64 + Long.numberOfTrailingZeros(bits));
                steps = steps == 0 ? -1 : visit(steps - 1, visitor);
                takeBack();
                if (steps < 0) {
                    return -1;
                }
            }
        }
        return steps;
    }

    public int depth() {
        return depth;
    }

    /** The placements that are clear of the ships placed so far. */
    public long[] open() {
        return open[depth];
    }

    public void place(int slot) {
        slots.clearOf(slot, open[depth], open[depth + 1]);
        placed[depth++] = slot;
        left[slots.typeOf[slot]]--;
        for (int cell : slots.cellsOf[slot]) {
            covered[cell] = true;
        }
    }

    public void takeBack() {
        int slot = placed[--depth];
        left[slots.typeOf[slot]]++;
        for (int cell : slots.cellsOf[slot]) {
            covered[cell] = false;
        }
    }

    /** A hit that no placed ship covers, or -1. */
    int uncoveredHit() {
        for (int at = 0; at < hitCount; at++) {
            if (!covered[hits[at]]) {
                return hits[at];
            }
        }
        return -1;
    }

    /** The number of placements in which another ship could cover a hit. */
    int choices(int hit) {
        int choices = 0;
        for (int type = 0; type < left.length; type++) {
            choices += left[type] == 0 ? 0 : slots.countBoth(open[depth], slots.over[hit], type);
        }
        return choices;
    }

    int choice(int hit, int index) {
        for (int type = 0; ; type++) {
            int choices = left[type] == 0 ? 0 : slots.countBoth(open[depth], slots.over[hit], type);
            if (index < choices) {
                return nth(slots.over[hit], type, index);
            }
            index -= choices;
        }
    }

    /** The slot at an index among the open placements of a type that are in a set. */
    int nth(long[] set, int type, int index) {
        for (int word = slots.firstWord[type]; ; word++) {
            long bits = open[depth][word] & set[word];
            if (index < Long.bitCount(bits)) {
                for (; index > 0; index--) {
                    bits &= bits - 1;
                }
                return word * 64 + Long.numberOfTrailingZeros(bits);
            }
            index -= Long.bitCount(bits);
        }
    }
}
