package battleship.benchmarks;

import battleship.solver.geometry.Slots;
import battleship.solver.odds.Evidence;

/**
 * The baseline for exact odds: it tries every placement of every ship but the last, keeping the placements that are left as bit
 * sets. For the heat map it credits the last ship's placements in bit-sliced counters, so as not to visit each layout.
 */
final class PlainEnumerator {
    private static final int SLICES = 40;

    private final Slots slots;
    private final int last;
    private final long[][] open;
    private final long[] bySlot;
    private final long[][] slices;

    /** For a fleet with no twins, and a position with no hits. */
    PlainEnumerator(Evidence evidence) {
        slots = evidence.slots;
        last = slots.geometry.types.size() - 1;
        open = new long[last + 1][slots.words];
        open[0] = evidence.possible;
        bySlot = new long[slots.typeOf.length];
        slices = new long[slots.words][SLICES];
    }

    /** By cell. */
    long[] count() {
        place(0);
        long[] byCell = new long[slots.geometry.cells];
        for (int slot = 0; slot < bySlot.length; slot++) {
            for (int slice = 0; slice < SLICES; slice++) {
                bySlot[slot] += (slices[slot >> 6][slice] >>> slot & 1) << slice;
            }
            for (int cell : slots.cellsOf[slot]) {
                byCell[cell] += bySlot[slot];
            }
        }
        return byCell;
    }

    private long place(int type) {
        long layouts = 0;
        for (int word = slots.firstWord[type]; word < slots.firstWord[type + 1]; word++) {
            for (long bits = open[type][word]; bits != 0; bits &= bits - 1) {
                int slot = word * 64 + Long.numberOfTrailingZeros(bits);
                long[] conflicts = slots.conflicts(slot);
                for (int later = slots.firstWord[type + 1]; later < slots.words; later++) {
                    open[type + 1][later] = open[type][later] & ~conflicts[later];
                }
                long ways = type + 1 == last ? creditLast() : place(type + 1);
                bySlot[slot] += ways;
                layouts += ways;
            }
        }
        return layouts;
    }

    private long creditLast() {
        long ways = 0;
        for (int word = slots.firstWord[last]; word < slots.words; word++) {
            long carry = open[last][word];
            ways += Long.bitCount(carry);
            for (int slice = 0; carry != 0; slice++) {
                long next = slices[word][slice] & carry;
                slices[word][slice] ^= carry;
                carry = next;
            }
        }
        return ways;
    }
}
