package battleship.solver.odds;

import battleship.rules.Result;
import battleship.rules.game.Call;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import java.util.List;

/**
 * What has been said about one fleet. Each answer rules out placements on its own, in the order it came: a sunk ship
 * covers the sinking cell and only earlier hits, and a ship afloat is not all hits. A layout then agrees with every
 * answer exactly when its placements are possible and cover every hit.
 */
public final class Evidence {
    public final Slots slots;

    /** The placements that no answer rules out. */
    public final long[] possible;

    /** By cell. */
    public final boolean[] hit;

    final int[] hits;
    int hitCount;

    public Evidence(Geometry geometry) {
        slots = geometry.slots();
        possible = slots.all.clone();
        hit = new boolean[geometry.cells];
        hits = new int[geometry.cells];
    }

    public static Evidence of(Geometry geometry, List<Call> calls) {
        Evidence evidence = new Evidence(geometry);
        calls.forEach(evidence::told);
        return evidence;
    }

    public void told(Call call) {
        told(
                slots.geometry.index(call.cell()),
                call.answer().result(),
                call.answer().ship().map(slots.geometry::typeNamed).orElse(-1));
    }

    /** Takes the answer for a new cell. The type is -1 where no ship was named. */
    public void told(int cell, Result result, int type) {
        long[] over = slots.over[cell];
        if (result == Result.MISS) {
            for (int word = 0; word < possible.length; word++) {
                possible[word] &= ~over[word];
            }
            return;
        }
        hit[cell] = true;
        hits[hitCount++] = cell;
        for (int word = 0; word < possible.length; word++) {
            possible[word] &= over[word] | ~slots.near[cell][word];
            for (long bits = possible[word] & over[word]; bits != 0; bits &= bits - 1) {
                int slot = word * 64 + Long.numberOfTrailingZeros(bits);
                if ((intact(slot) == 0) != (result == Result.SUNK) || (type >= 0 && slots.typeOf[slot] != type)) {
                    possible[word] &= ~(1L << slot);
                }
            }
        }
    }

    /** The cells of a placement that have not been hit. */
    public int intact(int slot) {
        int intact = 0;
        for (int cell : slots.cellsOf[slot]) {
            intact += hit[cell] ? 0 : 1;
        }
        return intact;
    }
}
