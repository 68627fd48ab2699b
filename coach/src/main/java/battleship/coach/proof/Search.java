package battleship.coach.proof;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds the fewest misses with which a set of layouts can be sunk, summed over the layouts. Every layout takes the same
 * number of hits, so the fewest misses are the fewest shots, and a sum of them is a whole number.
 *
 * <p>A state is the layouts that are left and the cells that have been hit, as one array of 32-bit words, since 64-bit
 * numbers are slow in a browser. The search is a branch and bound over every shot, with two shortcuts that lose
 * nothing: {@link #worthTrying} and {@link #inLeadingWaters}.
 */
final class Search {
    private static final int UNBOUNDED = Integer.MAX_VALUE / 2;

    /** The untried cells where a ship may be. Below, a cell is its place in this list. */
    private final int[] cells;

    private final int ships;
    private final int words;

    /** By cell: the layouts with a ship on it. */
    private final int[][] covers;

    /** By cell and then by layout: the ship on it. */
    private final byte[][] owners;

    /** By cell and then by ship: the layouts in which that ship is on it. */
    private final int[][][] owned;

    /** By layout and then by ship: its untried cells. */
    private final int[][][] parts;

    private final int[] start;
    private final Map<State, State> known = new HashMap<>();
    private final int mostWork;
    private int work;

    private static final class State {
        final int[] bits;

        /** No play has fewer misses. */
        int least;

        boolean isExact;

        State(int[] bits) {
            this.bits = bits;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof State state && Arrays.equals(bits, state.bits);
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (int word : bits) {
                hash = (hash ^ word) * 0x9E3779B1;
                hash ^= hash >>> 15;
            }
            return hash;
        }
    }

    /** It gives up after trying so many shots. */
    Search(LayoutsLeft left, int mostWork) {
        this.mostWork = mostWork;
        cells = left.open().stream().mapToInt(Position::index).toArray();
        ships = left.position().fleet().ships().size();
        words = (left.count() + 31) / 32;
        covers = new int[cells.length][words];
        owners = new byte[cells.length][left.count()];
        owned = new int[cells.length][ships][words];
        parts = new int[left.count()][ships][];
        start = new int[words + (cells.length + 31) / 32];
        for (int layout = 0; layout < parts.length; layout++) {
            start[layout >> 5] |= 1 << layout;
            for (int ship = 0; ship < ships; ship++) {
                parts[layout][ship] = Arrays.stream(left.all.get(layout)[ship])
                        .filter(cell -> left.firedAt[cell] == 0)
                        .map(cell -> Arrays.binarySearch(cells, cell))
                        .toArray();
                for (int cell : parts[layout][ship]) {
                    covers[cell][layout >> 5] |= 1 << layout;
                    owned[cell][ship][layout >> 5] |= 1 << layout;
                    owners[cell][layout] = (byte) ship;
                }
            }
        }
    }

    /** By cell: the misses if it is fired first. They mean nothing if the search {@link #gaveUp}. */
    int[] missesByFirstShot() {
        return IntStream.range(0, cells.length)
                .map(cell -> missesAfter(start, cell, UNBOUNDED))
                .toArray();
    }

    /** Whether none of the likeliest cells is best. It takes far less work than every cell's misses. */
    boolean isTricky() {
        int fewest = misses(state(start), UNBOUNDED);
        int[] shots = likeliestFirst(start);
        return Arrays.stream(shots)
                        .filter(shot -> (shot >> 8) == (shots[0] >> 8))
                        .allMatch(shot -> missesAfter(start, shot & 0xFF, fewest + 1) > fewest)
                && !gaveUp();
    }

    boolean gaveUp() {
        return work > mostWork;
    }

    /** Exact if it is below the limit, and otherwise a bound from below that is at least the limit. */
    private int misses(State state, int limit) {
        if (state.isExact || state.least >= limit || gaveUp()) {
            return state.least;
        }
        int[] shots = inLeadingWaters(state.bits, worthTrying(state.bits));
        int fewest = UNBOUNDED;
        for (int at = 0; at < shots.length && fewest > state.least; at++) {
            fewest = Math.min(fewest, missesAfter(state.bits, shots[at] & 0xFF, Math.min(limit, fewest)));
        }
        state.isExact = fewest < limit;
        state.least = fewest;
        return fewest;
    }

    private int missesAfter(int[] bits, int cell, int limit) {
        work++;
        List<State> outcomes = outcomes(bits, cell);
        int total = count(bits, bits) - count(bits, covers[cell]);
        for (State outcome : outcomes) {
            total += outcome.least;
        }
        for (int at = 0; at < outcomes.size() && total < limit; at++) {
            int others = total - outcomes.get(at).least;
            total = others + misses(outcomes.get(at), limit - others);
        }
        return total;
    }

    /** A state for each answer that the shot may get: a hit, the sinking of each ship, and last a miss. */
    private List<State> outcomes(int[] bits, int cell) {
        int[] fired = bits.clone();
        Arrays.fill(fired, 0, words, 0);
        fired[words + (cell >> 5)] |= 1 << cell;
        int[][] answers = new int[ships + 1][];
        int[] missed = bits.clone();
        for (int word = 0; word < words; word++) {
            missed[word] &= ~covers[cell][word];
            for (int rest = bits[word] & covers[cell][word]; rest != 0; rest &= rest - 1) {
                int layout = 32 * word + Integer.numberOfTrailingZeros(rest);
                int answer = 1 + owners[cell][layout];
                for (int part : parts[layout][owners[cell][layout]]) {
                    answer = isHit(fired, part) ? answer : 0;
                }
                if (answers[answer] == null) {
                    answers[answer] = fired.clone();
                }
                answers[answer][word] |= 1 << layout;
            }
        }
        List<State> outcomes = new ArrayList<>();
        for (int[] answer : answers) {
            if (answer != null) {
                outcomes.add(state(answer));
            }
        }
        if (count(missed, missed) > 0) {
            outcomes.add(state(missed));
        }
        return outcomes;
    }

    /** A new state's bound: the first k shots find at most as many layouts as the k likeliest cells cover. */
    private State state(int[] bits) {
        State fresh = new State(bits);
        State old = known.putIfAbsent(fresh, fresh);
        if (old != null) {
            return old;
        }
        int[] shots = likeliestFirst(bits);
        int unfound = count(bits, bits);
        fresh.isExact = shots.length == 0 || -(shots[shots.length - 1] >> 8) == unfound;
        for (int at = 0; at < shots.length && unfound > 0; at++) {
            unfound += shots[at] >> 8;
            fresh.least += Math.max(0, unfound);
        }
        return fresh;
    }

    /** Each cell that may hit, in the low byte, under the negated number of the layouts that it would hit. */
    private int[] likeliestFirst(int[] bits) {
        int[] shots = new int[cells.length];
        int size = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            int covered = count(bits, covers[cell]);
            if (covered > 0 && !isHit(bits, cell)) {
                int shot = (-covered << 8) | cell;
                int at = size++;
                for (; at > 0 && shots[at - 1] > shot; at--) {
                    shots[at] = shots[at - 1];
                }
                shots[at] = shot;
            }
        }
        return Arrays.copyOf(shots, size);
    }

    /**
     * Leaves out a shot if an earlier one hits whenever it does, and always the same ship. Firing there first then loses
     * nothing. If that misses, so would this. If it hits, it had to be fired anyway, and the answers that any plan would
     * have heard without it can be worked out, since it is known whose sinking it brings forward. Without that one name
     * even a certain hit may be worth putting off, because when a ship sinks tells which hits were its own.
     */
    private int[] worthTrying(int[] bits) {
        int[] shots = likeliestFirst(bits);
        boolean[] hasOneName = new boolean[shots.length];
        int kept = 0;
        for (int shot : shots) {
            boolean isNeedless = false;
            for (int earlier = 0; earlier < kept && !isNeedless; earlier++) {
                isNeedless = hasOneName[earlier] && isWithin(bits, covers[shot & 0xFF], covers[shots[earlier] & 0xFF]);
            }
            if (!isNeedless) {
                hasOneName[kept] = hasOneName(bits, shot & 0xFF);
                shots[kept++] = shot;
            }
        }
        return Arrays.copyOf(shots, kept);
    }

    /**
     * Shots that share no layout, directly or through others, are in separate waters. Searches of separate waters can be
     * interleaved in any way, and the best way starts with the run of shots that finds the most layouts a shot (Smith's
     * rule for chains of jobs). So where every opening of one water is as likely as any shot in another, the other waits.
     */
    private int[] inLeadingWaters(int[] bits, int[] shots) {
        // Each shot's water is named for its likeliest shot.
        int[] water = new int[shots.length];
        Arrays.fill(water, -1);
        int leading = 0;
        int itsWorst = UNBOUNDED;
        for (int first = 0; first < shots.length; first++) {
            if (water[first] < 0) {
                int worst = shots[flood(bits, shots, water, first)] >> 8;
                leading = worst < itsWorst ? first : leading;
                itsWorst = Math.min(worst, itsWorst);
            }
        }
        int[] kept = new int[shots.length];
        int size = 0;
        for (int at = 0; at < shots.length; at++) {
            if (water[at] == leading || (shots[water[at]] >> 8) < itsWorst) {
                kept[size++] = shots[at];
            }
        }
        return Arrays.copyOf(kept, size);
    }

    /** Marks the shots in one water, and gives the least likely of them. */
    private int flood(int[] bits, int[] shots, int[] water, int first) {
        int[] reached = new int[words];
        int last = first;
        for (int at = first; at < shots.length; at++) {
            if (water[at] < 0 && (at == first || count(reached, covers[shots[at] & 0xFF]) > 0)) {
                water[at] = first;
                for (int word = 0; word < words; word++) {
                    reached[word] |= bits[word] & covers[shots[at] & 0xFF][word];
                }
                last = Math.max(last, at);
                at = first;
            }
        }
        return last;
    }

    private boolean hasOneName(int[] bits, int cell) {
        for (int[] byShip : owned[cell]) {
            if (isWithin(bits, covers[cell], byShip)) {
                return true;
            }
        }
        return false;
    }

    private boolean isWithin(int[] bits, int[] some, int[] more) {
        for (int word = 0; word < words; word++) {
            if ((bits[word] & some[word] & ~more[word]) != 0) {
                return false;
            }
        }
        return true;
    }

    private boolean isHit(int[] bits, int cell) {
        return (bits[words + (cell >> 5)] & (1 << cell)) != 0;
    }

    private int count(int[] bits, int[] layouts) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Integer.bitCount(bits[word] & layouts[word]);
        }
        return count;
    }
}
