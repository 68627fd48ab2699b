package battleship.solver.odds;

import java.util.Arrays;

/** Counts above 0, by state. A state lies beside its count, so a look-up costs one cache miss. */
final class Layer {
    /** A state and then its count, in a hash table; or, once packed, in a list. A count of 0 is an empty place. */
    long[] pairs;

    int size;

    Layer(int expected) {
        pairs = new long[2 * (expected + expected / 2 + 2)];
    }

    void add(long state, long count) {
        int place = find(state);
        size += pairs[place + 1] == 0 ? 1 : 0;
        pairs[place] = state;
        pairs[place + 1] = Math.addExact(pairs[place + 1], count);
        if (size > pairs.length / 8 * 3) {
            grow();
        }
    }

    long count(long state) {
        return pairs[find(state) + 1];
    }

    /** Closes the gaps. After that the layer can only be gone through. */
    Layer pack() {
        int packed = 0;
        for (int place = 0; place < pairs.length; place += 2) {
            pairs[packed] = pairs[place];
            pairs[packed + 1] = pairs[place + 1];
            packed += pairs[place + 1] == 0 ? 0 : 2;
        }
        pairs = Arrays.copyOf(pairs, packed);
        return this;
    }

    private int find(long state) {
        long hash = ((state ^ (state >>> 29)) * 0x9E3779B97F4A7C15L) >>> 32;
        int place = 2 * (int) ((hash * (pairs.length / 2)) >>> 32);
        while (pairs[place + 1] != 0 && pairs[place] != state) {
            place = place + 2 == pairs.length ? 0 : place + 2;
        }
        return place;
    }

    private void grow() {
        long[] old = pairs;
        pairs = new long[2 * old.length];
        size = 0;
        for (int place = 0; place < old.length; place += 2) {
            if (old[place + 1] != 0) {
                add(old[place], old[place + 1]);
            }
        }
    }
}
