package battleship.solver.odds;

import battleship.solver.geometry.Cost;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rough chances where there are totals, by iterative scaling. Each ship is taken alone, and the weights of the placements
 * that give to a quota are raised or lowered until it is met on average.
 */
public final class Scaling {
    private static final int ROUNDS = 16;

    /** The most that one step multiplies a weight by, for each hit. */
    private static final double BOLDEST = 3;

    private final Evidence evidence;
    private final Slots slots;

    /** By slot. */
    private final double[] weights;

    /** By type. */
    private final double[] sums;

    private Scaling(Evidence evidence) {
        this.evidence = evidence;
        slots = evidence.slots;
        weights = new double[slots.typeOf.length];
        sums = new double[slots.geometry.counts.length];
    }

    /** By cell: about how many ships afloat to expect there. */
    public static float[] shipsAfloat(Evidence evidence) {
        Cost cost = evidence.slots.geometry.cost;
        return Memory.briefly(() -> {
            Memory.claim(16L * cost.slots + 8 * cost.covered);
            return new Scaling(evidence).fit();
        });
    }

    private float[] fit() {
        int[] possible = members(evidence.possible).toArray();
        for (int slot : possible) {
            weights[slot] = 1;
        }
        List<Quota> quotas = evidence.quotasAndHits();
        List<int[]> givers = quotas.stream()
                .map(quota ->
                        Arrays.stream(quota.above).flatMapToInt(this::members).toArray())
                .toList();
        for (int round = 0; round < ROUNDS; round++) {
            Checkpoint.pass();
            Arrays.fill(sums, 0);
            for (int slot : possible) {
                sums[slots.typeOf[slot]] += weights[slot];
            }
            for (int at = 0; at < quotas.size(); at++) {
                scale(quotas.get(at), givers.get(at));
            }
        }
        float[] ships = new float[slots.geometry.cells];
        for (int slot : possible) {
            float chance = evidence.intact(slot) > 0 ? (float) chance(slot) : 0;
            for (int cell : slots.cellsOf[slot]) {
                ships[cell] += chance;
            }
        }
        return ships;
    }

    /** A placement is among the givers once for each hit that it gives. */
    private void scale(Quota quota, int[] givers) {
        double expected = Double.MIN_NORMAL;
        for (int slot : givers) {
            expected += chance(slot);
        }
        // Half a step, since a whole one overshoots for the placements that give several hits.
        double factor = Math.min(BOLDEST, Math.sqrt(Math.max(quota.least, Math.min(quota.most, expected)) / expected));
        for (int slot : givers) {
            sums[slots.typeOf[slot]] += weights[slot] * (factor - 1);
            weights[slot] *= factor;
        }
    }

    private double chance(int slot) {
        return weights[slot] * slots.geometry.counts[slots.typeOf[slot]] / sums[slots.typeOf[slot]];
    }

    private IntStream members(long[] set) {
        int size = 0;
        for (int type = 0; type < sums.length; type++) {
            size += slots.countBoth(set, evidence.possible, type);
        }
        int[] members = new int[size];
        int count = 0;
        for (int word = 0; word < set.length; word++) {
            for (long bits = set[word] & evidence.possible[word]; bits != 0; bits &= bits - 1) {
                members[count++] = word * 64 + Long.numberOfTrailingZeros(bits);
            }
        }
        return Arrays.stream(members);
    }
}
