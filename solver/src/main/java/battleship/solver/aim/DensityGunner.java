package battleship.solver.aim;

import battleship.solver.sea.Sea;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Placement density. It hunts where most berths remain, favouring one colour while the smallest ship cannot miss
 * it, and chases a hit by weighing the berths that could explain it.
 */
public final class DensityGunner extends Gunner {
    /** Hunting counts for little beside a wounded ship. */
    private static final float HUNT = 0.1f;

    private static final float PARITY = 1.5f;

    /** Keeps a cell that no berth covers above the cells that are closed. */
    private static final float FLOOR = 1e-6f;

    /** How much likelier a berth is for explaining one more hit, which another ship would have to explain instead. */
    private static final double PER_HIT = 12;

    private static final double PER_NAMED_HIT = 1e4;
    private static final double HEAVIEST = 1e200;

    /** The chance of a ship on a cell about which nothing is known. */
    private static final double BACKGROUND = 0.15;

    /** By colour, then by cell: 1 on that colour. */
    private final float[][] colours;

    /** By cell: breaks ties, differently in each game. */
    private final float[] jitter;

    private final double[] weights;
    private @Nullable Density pencilled;

    public DensityGunner(Sea sea, RandomGenerator random) {
        super(sea, random);
        colours = new float[2][sea.cells];
        jitter = new float[sea.cells];
        weights = new double
                [Arrays.stream(sea.over).mapToInt(berths -> berths.length).max().orElseThrow()];
        for (int cell = 0; cell < sea.cells; cell++) {
            colours[sea.colour(cell)][cell] = 1;
        }
        shake();
    }

    @Override
    public void reset() {
        super.reset();
        shake();
    }

    @Override
    void rate(int[] called, float[] out) {
        Density density = called.length == 0 ? tracker.density : supposingMisses(called);
        density.expectedShips(tracker.afloat, out);
        favourAColour(out);
        for (int lead = 0; lead < tracker.leadCount; lead++) {
            chase(tracker.leads[lead], out);
        }
        float[] open = tracker.open;
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] = (out[cell] + FLOOR) * open[cell] * jitter[cell];
        }
    }

    private void shake() {
        for (int cell = 0; cell < jitter.length; cell++) {
            jitter[cell] = 1 + random.nextFloat() / 1024;
        }
    }

    /** A volley hunts best when each shot looks where the ones before it would not have found a ship. */
    private Density supposingMisses(int[] called) {
        if (pencilled == null) {
            pencilled = new Density(sea);
        }
        pencilled.copy(tracker.density);
        for (int cell : called) {
            pencilled.block(cell);
        }
        return pencilled;
    }

    /** A ship of two cells covers both colours, so it is enough to search the colour with fewer places for it. */
    private void favourAColour(float[] out) {
        int smallest = -1;
        for (int type = 0; type < sea.sizes.length; type++) {
            if (tracker.afloat[type] > 0 && (smallest < 0 || sea.sizes[type] < sea.sizes[smallest])) {
                smallest = type;
            }
        }
        float bonus = 0;
        float[] favoured = colours[0];
        if (smallest >= 0 && sea.sizes[smallest] == 2) {
            float[] covering = tracker.density.covering(smallest);
            int lead = 0;
            for (int cell = 0; cell < covering.length; cell++) {
                lead += covering[cell] > 0 ? (int) (2 * favoured[cell] - 1) : 0;
            }
            favoured = colours[lead > 0 ? 1 : 0];
            bonus = lead == 0 ? 0 : HUNT * (PARITY - 1);
        }
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] *= HUNT + bonus * favoured[cell];
        }
    }

    private void chase(int hit, float[] out) {
        int[] berths = sea.over[hit];
        double strength = tracker.strength[hit];
        double total = BACKGROUND * (1 - strength) / strength;
        for (int at = 0; at < berths.length; at++) {
            weights[at] = weight(berths[at], hit);
            total += weights[at];
        }
        for (int at = 0; at < berths.length; at++) {
            if (weights[at] > 0) {
                int[] cells = sea.cellsOf[berths[at]];
                int leads = 0;
                for (int cell : cells) {
                    leads += tracker.strength[cell] > 0 ? 1 : 0;
                }
                // Each of the berth's leads will add it again.
                float share = (float) (weights[at] / total / leads);
                for (int cell : cells) {
                    out[cell] += share;
                }
            }
        }
    }

    private double weight(int berth, int hit) {
        int type = sea.typeOf[berth];
        if (!tracker.density.isLive(berth) || tracker.afloat[type] == 0) {
            return 0;
        }
        double weight = (double) tracker.afloat[type] / tracker.density.berths(type);
        boolean intact = false;
        for (int cell : sea.cellsOf[berth]) {
            if (tracker.strength[cell] == 0) {
                intact = true;
            } else if (cell != hit) {
                boolean certain = tracker.named[cell] && tracker.afloat[type] == 1;
                weight = Math.min(HEAVIEST, weight * tracker.strength[cell] * (certain ? PER_NAMED_HIT : PER_HIT));
            }
        }
        return intact ? weight : 0;
    }
}
