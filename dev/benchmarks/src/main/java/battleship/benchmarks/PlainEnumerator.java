package battleship.benchmarks;

import battleship.solver.geometry.Slots;
import battleship.solver.odds.Evidence;

/**
 * The baseline for exact odds, for classic positions with no hits. It tries every placement of every ship but the last,
 * whose placements it only counts, in a bit set. A second pass, with another ship last, gives that one its heat map.
 */
final class PlainEnumerator {
    private final Slots slots;
    private final int[] order;
    private final long[][] open;
    private final long[] bySlot;

    private PlainEnumerator(Evidence evidence, int... order) {
        slots = evidence.slots;
        this.order = order;
        open = new long[order.length][slots.words];
        open[0] = evidence.possible;
        bySlot = new long[slots.typeOf.length];
        place(0);
    }

    /** By cell. */
    static long[] count(Evidence evidence) {
        long[] bySlot = new PlainEnumerator(evidence, 0, 1, 2, 3, 4).bySlot;
        int destroyers = 64 * evidence.slots.firstWord[4];
        long[] second = new PlainEnumerator(evidence, 4, 3, 2, 1, 0).bySlot;
        System.arraycopy(second, destroyers, bySlot, destroyers, bySlot.length - destroyers);
        return evidence.slots.spread(bySlot, new long[evidence.slots.geometry.cells]);
    }

    private long place(int depth) {
        boolean isLastButOne = depth == order.length - 2;
        long layouts = 0;
        for (int word = slots.firstWord[order[depth]]; word < slots.firstWord[order[depth] + 1]; word++) {
            for (long bits = open[depth][word]; bits != 0; bits &= bits - 1) {
                int slot = word * 64 + Long.numberOfTrailingZeros(bits);
                long ways;
                if (isLastButOne) {
                    ways = countLast(open[depth], slots.conflicts(slot));
                } else {
                    slots.clearOf(slot, open[depth], open[depth + 1]);
                    ways = place(depth + 1);
                }
                bySlot[slot] += ways;
                layouts += ways;
            }
        }
        return layouts;
    }

    private int countLast(long[] left, long[] conflicts) {
        int first = slots.firstWord[order[order.length - 1]];
        int ways =
                Long.bitCount(left[first] & ~conflicts[first]) + Long.bitCount(left[first + 1] & ~conflicts[first + 1]);
        return slots.firstWord[order[order.length - 1] + 1] == first + 2
                ? ways
                : ways + Long.bitCount(left[first + 2] & ~conflicts[first + 2]);
    }
}
