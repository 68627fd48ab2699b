package battleship.solver.odds;

import battleship.solver.work.Memory;
import java.util.Arrays;

/** A number that the ships must make up between them, such as the hits of a volley. Each placement gives a share of it. */
final class Quota {
    final int least;
    final int most;

    /** By a number, up to {@link #most}: the placements that give more than that. */
    final long[][] above;

    /** The empty set, which all quotas share until something gives to them. */
    private final long[] none;

    Quota(int least, int most, long[] none) {
        this.least = least;
        this.most = most;
        this.none = none;
        above = new long[most + 1][];
        Arrays.fill(above, none);
    }

    void give(int slot, int share) {
        for (int number = 0; number < share && number <= most; number++) {
            if (above[number] == none) {
                Memory.claim((long) Long.BYTES * none.length);
                above[number] = new long[none.length];
            }
            above[number][slot >> 6] |= 1L << slot;
        }
    }

    int share(int slot) {
        int share = 0;
        while (share <= most && (above[share][slot >> 6] & (1L << slot)) != 0) {
            share++;
        }
        return share;
    }

    /** How far a sum is from meeting it. */
    int error(int sum) {
        return Math.max(0, Math.max(least - sum, sum - most));
    }
}
