package battleship.solver.odds;

import battleship.solver.geometry.Slots;
import battleship.solver.work.Memory;
import java.util.Arrays;

/** A number that the ships must make up between them, such as the hits of a volley. Each placement gives a share of it. */
final class Quota {
    final int least;
    final int most;

    /** By a number, up to {@link #most}: the placements that give more than that. */
    final long[][] above;

    /** Whether it is a scan's contact, and if so its cells. */
    final boolean isContact;

    final int[] scanned;

    /** The empty set, which all quotas share until something gives to them. */
    private final long[] none;

    Quota(int least, int most, long[] none) {
        this(least, most, none, false, new int[0]);
    }

    private Quota(int least, int most, long[] none, boolean isContact, int[] scanned) {
        this.isContact = isContact;
        this.scanned = scanned;
        this.least = least;
        this.most = most;
        this.none = none;
        above = new long[most + 1][];
        Arrays.fill(above, none);
    }

    /** At least one ship lies on one of these cells. */
    static Quota contact(int[] cells, Slots slots, long[] none) {
        Memory.claim((long) Long.BYTES * none.length);
        Quota contact = new Quota(1, slots.geometry.rules.fleet().size(), none, true, cells);
        contact.above[0] = new long[none.length];
        for (int cell : cells) {
            Arrays.setAll(contact.above[0], word -> contact.above[0][word] | slots.over[cell][word]);
        }
        return contact;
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
        while (share <= most && Slots.holds(above[share], slot)) {
            share++;
        }
        return share;
    }

    /** How far a sum is from meeting it. */
    int error(int sum) {
        return Math.max(0, Math.max(least - sum, sum - most));
    }
}
