package battleship.solver.geometry;

import battleship.solver.work.Checkpoint;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A board's placements as bit sets. A slot is a placement's bit, and each type starts on a new word. The arrays are shared and
 * never written.
 */
public final class Slots {
    public final Geometry geometry;
    public final int words;

    /** By type: its first word. The next type's is the end of its words. */
    public final int[] firstWord;

    /** Every placement. */
    public final long[] all;

    /** By slot. */
    public final int[] typeOf;

    /** By slot. */
    public final int[][] cellsOf;

    /** By cell: the placements that cover it. */
    public final long[][] over;

    /** By cell: the placements that cover it, or lie too close to another ship that does. */
    public final long[][] near;

    private final long[][] conflicts;

    Slots(Geometry geometry) {
        this.geometry = geometry;
        firstWord = new int[geometry.types.size() + 1];
        for (int type = 0; type < geometry.types.size(); type++) {
            firstWord[type + 1] =
                    firstWord[type] + (geometry.firstPlacement[type + 1] - geometry.firstPlacement[type] + 63) / 64;
        }
        words = firstWord[geometry.types.size()];
        all = new long[words];
        typeOf = new int[words * 64];
        cellsOf = new int[words * 64][];
        Arrays.fill(cellsOf, new int[0]);
        over = new long[geometry.cells][words];
        for (int placement = 0; placement < geometry.cellsOf.length; placement++) {
            Checkpoint.passNowAndThen(placement);
            int slot = slot(placement);
            all[slot >> 6] |= 1L << slot;
            typeOf[slot] = geometry.typeOf[placement];
            cellsOf[slot] = geometry.cellsOf[placement];
            for (int cell : cellsOf[slot]) {
                over[cell][slot >> 6] |= 1L << slot;
            }
        }
        near = geometry.apart ? new long[geometry.cells][] : over;
        for (int cell = 0; geometry.apart && cell < near.length; cell++) {
            Checkpoint.pass();
            near[cell] = union(over[cell].clone(), over, geometry.margin[cell]);
        }
        conflicts = new long[geometry.cost.isSmall() ? typeOf.length : 0][];
        for (int slot = 0; slot < conflicts.length; slot++) {
            Checkpoint.passNowAndThen(slot);
            conflicts[slot] = findConflicts(slot);
        }
    }

    public int slot(int placement) {
        int type = geometry.typeOf[placement];
        return firstWord[type] * 64 + placement - geometry.firstPlacement[type];
    }

    public int placement(int slot) {
        return geometry.firstPlacement[typeOf[slot]] + slot - firstWord[typeOf[slot]] * 64;
    }

    /** The placements that no other ship can have beside this one. */
    public long[] conflicts(int slot) {
        return slot < conflicts.length ? conflicts[slot] : findConflicts(slot);
    }

    /** About how many times longer a step of a count takes because {@link #conflicts} is no look-up. */
    public int slowness() {
        return conflicts.length > 0 ? 1 : Math.max(100, words);
    }

    public boolean covers(int slot, int cell) {
        return holds(over[cell], slot);
    }

    /** The members of a set that are of one type. */
    public int count(long[] set, int type) {
        int count = 0;
        for (int word = firstWord[type]; word < firstWord[type + 1]; word++) {
            count += Long.bitCount(set[word]);
        }
        return count;
    }

    /** The members of both sets that are of one type. */
    public int countBoth(long[] one, long[] other, int type) {
        int count = 0;
        for (int word = firstWord[type]; word < firstWord[type + 1]; word++) {
            count += Long.bitCount(one[word] & other[word]);
        }
        return count;
    }

    /** Lists the members of a set that are of one type, and says how many there are. */
    public int list(long[] set, int type, int[] out) {
        int count = 0;
        for (int word = firstWord[type]; word < firstWord[type + 1]; word++) {
            for (long bits = set[word]; bits != 0; bits &= bits - 1) {
                out[count++] = word * 64 + Long.numberOfTrailingZeros(bits);
            }
        }
        return count;
    }

    /** Adds each placement's count to those of its cells, and gives the cells' counts. */
    public long[] spread(long[] bySlot, long[] byCell) {
        for (int slot = 0; slot < bySlot.length; slot++) {
            for (int cell : cellsOf[slot]) {
                byCell[cell] += bySlot[slot];
            }
        }
        return byCell;
    }

    /** The most placements that any one type has. */
    public int mostOfAType() {
        return IntStream.range(0, geometry.types.size())
                .map(type -> count(all, type))
                .max()
                .orElseThrow();
    }

    /** Writes what is left of a set once a ship has taken this placement. */
    public void clearOf(int slot, long[] set, long[] out) {
        long[] taken = conflicts(slot);
        for (int word = 0; word < words; word++) {
            out[word] = set[word] & ~taken[word];
        }
    }

    public static boolean holds(long[] set, int slot) {
        return (set[slot >> 6] & (1L << slot)) != 0;
    }

    /** Takes the members of one set out of another. */
    public static void remove(long[] set, long[] members) {
        for (int word = 0; word < set.length; word++) {
            set[word] &= ~members[word];
        }
    }

    private long[] findConflicts(int slot) {
        return union(new long[words], near, cellsOf[slot]);
    }

    private static long[] union(long[] set, long[][] byCell, int[] cells) {
        for (int cell : cells) {
            for (int word = 0; word < set.length; word++) {
                set[word] |= byCell[cell][word];
            }
        }
        return set;
    }
}
