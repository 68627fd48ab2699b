package battleship.solver.odds;

import java.util.Arrays;

/** Counts by state, in a hash table of longs. */
final class Layer {
    long[] states;
    long[] counts;
    int size;

    /** By hash: one more than a state's place, or 0. */
    private int[] places;

    Layer(int expected) {
        states = new long[expected + 1];
        counts = new long[states.length];
        places = new int[Integer.highestOneBit(states.length) * 4];
    }

    void add(long state, long count) {
        int hash = find(state);
        if (places[hash] > 0) {
            counts[places[hash] - 1] = Math.addExact(counts[places[hash] - 1], count);
            return;
        }
        states[size] = state;
        counts[size++] = count;
        places[hash] = size;
        if (size == states.length) {
            grow();
        }
    }

    long count(long state) {
        int place = places[find(state)];
        return place == 0 ? 0 : counts[place - 1];
    }

    /** Frees all that is not needed to go through the states. */
    Layer pack() {
        states = Arrays.copyOf(states, size);
        counts = Arrays.copyOf(counts, size);
        places = new int[0];
        return this;
    }

    private int find(long state) {
        int hash = (int) (((state ^ (state >>> 29)) * 0x9E3779B97F4A7C15L) >>> 36) & (places.length - 1);
        while (places[hash] > 0 && states[places[hash] - 1] != state) {
            hash = (hash + 1) & (places.length - 1);
        }
        return hash;
    }

    private void grow() {
        states = Arrays.copyOf(states, size * 2);
        counts = Arrays.copyOf(counts, size * 2);
        places = new int[places.length * 2];
        for (int place = 0; place < size; place++) {
            places[find(states[place])] = place + 1;
        }
    }
}
