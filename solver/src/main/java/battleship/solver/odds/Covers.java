package battleship.solver.odds;

import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the ways in which ships can cover every hit and meet every quota. It is also the stack of ships placed so far, for whoever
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
    private final long[] none;
    private List<Quota> quotas = List.of();

    /** By quota: what the ships placed so far give. */
    private int[] given = {};

    private int hitCount;
    private int depth;

    public Covers(Geometry geometry) {
        slots = geometry.slots();
        left = new int[geometry.counts.length];
        placed = new int[geometry.rules.fleet().size()];
        open = new long[placed.length + 1][slots.words];
        hits = new int[geometry.cells];
        covered = new boolean[geometry.cells];
        none = new long[slots.words];
    }

    /** Starts on a position by placing each ship that a hit leaves no choice about. */
    public Covers settle(Evidence evidence) {
        depth = 0;
        System.arraycopy(slots.geometry.counts, 0, left, 0, left.length);
        System.arraycopy(evidence.possible, 0, open[0], 0, slots.words);
        Arrays.fill(covered, false);
        quotas = evidence.quotas;
        given = new int[quotas.size()];
        hitCount = 0;
        for (int before = -1; before < depth; ) {
            before = depth;
            hitCount = 0;
            for (int at = evidence.hitCount - 1; at >= 0; at--) {
                int hit = evidence.hits[at];
                int choices = covered[hit] ? -1 : choices(slots.over[hit]);
                if (choices == 1) {
                    place(choice(slots.over[hit], 0));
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
        Checkpoint.passNowAndThen(steps);
        long[] over = wanted();
        if (over == null) {
            return visitor.getAsBoolean() ? steps : -1;
        }
        long[] placements = open();

        for (int word = 0; word < placements.length; word++) {
            for (long bits = left[slots.typeOf[word * 64]] == 0 ? 0 : placements[word] & over[word];
                    bits != 0;
                    bits &= bits - 1) {
                placeFirstOf(over, word * 64 + Long.numberOfTrailingZeros(bits));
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
        for (int at = 0; at < given.length; at++) {
            Quota quota = quotas.get(at);
            int share = quota.share(slot);
            given[at] += share;
            if (share > 0) {
                Slots.remove(open[depth], quota.above[quota.most - given[at]]);
            }
            // The last ship has to make up whatever is missing.
            for (int word = 0; depth == placed.length - 1 && given[at] < quota.least && word < slots.words; word++) {
                open[depth][word] &= quota.above[quota.least - given[at] - 1][word];
            }
        }
    }

    public void takeBack() {
        int slot = placed[--depth];
        left[slots.typeOf[slot]]++;
        for (int cell : slots.cellsOf[slot]) {
            covered[cell] = false;
        }
        for (int at = 0; at < given.length; at++) {
            given[at] -= quotas.get(at).share(slot);
        }
    }

    /** Several ships may share a quota. They are placed in rising slots, so that each cover comes once. */
    void placeFirstOf(long[] wanted, int slot) {
        place(slot);
        for (int at = 0; at < given.length; at++) {
            if (quotas.get(at).above[0] == wanted && quotas.get(at).isContact) {
                emptyUpTo(slot, quotas.get(at).scanned);
                return;
            }
        }
        for (int word = 0; given.length > 0 && word <= slot >> 6; word++) {
            open[depth][word] &= ~(wanted[word] & (word < slot >> 6 ? -1 : (1L << slot) - 1));
        }
    }

    /**
     * The first ship of a contact is the one on its earliest cell. Later ships may join it there, and {@link Lanes} can count
     * them only if what they are kept off is whole cells.
     */
    private void emptyUpTo(int slot, int[] cells) {
        for (int at = 0; !slots.covers(slot, cells[at]); at++) {
            Slots.remove(open[depth], slots.over[cells[at]]);
        }
    }

    /** The placements of which some other ship must take one, for a hit or a quota; or null, once the cover is whole. */
    long @Nullable [] wanted() {
        for (int at = 0; at < hitCount; at++) {
            if (!covered[hits[at]]) {
                return slots.over[hits[at]];
            }
        }
        return given.length == 0 ? null : scarcestQuota();
    }

    /** About how long a step of {@link #visit} takes, beside one with no quotas on a usual board. */
    public int stepCost() {
        return (1 + given.length / 2) * (1 + Math.min(slots.words, 128) / 50);
    }

    private long @Nullable [] scarcestQuota() {
        for (int type = 0; type < left.length; type++) {
            if (left[type] > 0 && slots.count(open[depth], type) == 0) {
                return none;
            }
        }
        long[] scarcest = null;
        int fewest = Integer.MAX_VALUE;
        for (int at = 0; at < given.length && fewest > 0; at++) {
            Quota quota = quotas.get(at);
            int choices = given[at] < quota.least ? choices(quota.above[0]) : fewest;
            if (choices < fewest) {
                fewest = choices;
                scarcest = quota.above[0];
            }
        }
        return scarcest;
    }

    /** How many of these placements another ship could take. */
    int choices(long[] wanted) {
        int choices = 0;
        for (int type = 0; type < left.length; type++) {
            choices += left[type] == 0 ? 0 : slots.countBoth(open[depth], wanted, type);
        }
        return choices;
    }

    int choice(long[] wanted, int index) {
        for (int type = 0; ; type++) {
            int choices = left[type] == 0 ? 0 : slots.countBoth(open[depth], wanted, type);
            if (index < choices) {
                return nth(wanted, type, index);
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
