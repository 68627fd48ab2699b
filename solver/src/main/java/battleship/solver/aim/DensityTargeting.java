package battleship.solver.aim;

import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Placement density. It hunts where most placements remain, favouring one colour while the smallest ship cannot miss
 * it, and chases a hit by weighing the placements that could explain it.
 */
public class DensityTargeting extends Targeting {
    /** Hunting counts for little beside a wounded ship. */
    private static final float HUNT = 0.1f;

    private static final float PARITY = 1.5f;
    private static final float PER_OPEN_NEIGHBOUR = 0.75f;

    /** Keeps a cell that no placement covers above the cells that are closed. */
    private static final float FLOOR = 1e-6f;

    /** How much likelier a placement is for explaining one more hit, which another ship would have to explain instead. */
    private static final double PER_HIT = 12;

    private static final double PER_NAMED_HIT = 1e4;
    private static final double HEAVIEST = 1e200;

    /** The chance of a ship on a cell about which nothing is known. */
    private static final double BACKGROUND = 0.15;

    /** Under totals: two shots side by side tell less than two apart. */
    private static final float BESIDE_A_CALL = 0.7f;

    /** By colour, then by cell: 1 on that colour. */
    private final float[][] colours;

    /** By cell: breaks ties, differently in each game. */
    private final float[] jitter;

    /** The live placements over one hit, and their weights. */
    private final int[] explaining;

    private final double[] weights;
    /** By cell: the chance of a wounded ship. */
    private final float[] chased;

    private final int[] chasedCells;
    private int chasedCount;
    private int chasedAt = -1;
    private float[] favoured;
    private float bonus;
    private @Nullable Density pencilled;

    /** The misses that have been pencilled in, and the tracker's count of answers at the time. */
    private int[] supposed = NONE_CALLED;

    private int supposedAt = -1;

    public DensityTargeting(Geometry geometry, RandomGenerator random) {
        super(geometry, random);
        colours = new float[2][geometry.cells];
        jitter = new float[geometry.cells];
        chased = new float[geometry.cells];
        chasedCells = new int[geometry.cells + 1];
        favoured = colours[0];
        weights = new double
                [Arrays.stream(geometry.over)
                        .mapToInt(placements -> placements.length)
                        .max()
                        .orElseThrow()];
        explaining = new int[weights.length];
        for (int cell = 0; cell < geometry.cells; cell++) {
            colours[geometry.colour(cell)][cell] = 1;
        }
        shake();
    }

    @Override
    public void reset() {
        super.reset();
        shake();
    }

    /** Beside a wounded ship, only the cells that could be part of it are worth rating. */
    @Override
    public int aim() {
        tracker.refit();
        if (tracker.fitted != null || !tracker.tellsSinkings || !tracker.isChasing()) {
            return super.aim();
        }
        favourAColour();
        chaseEveryLead();
        int best = -1;
        float highest = 0;
        for (int at = chasedCount - 1; at >= 0; at--) {
            int cell = chasedCells[at];
            float rating = rating(cell, tracker.density.expectedShips(tracker.afloat, cell));
            if (rating > highest) {
                highest = rating;
                best = cell;
            }
        }
        return best >= 0 ? best : super.aim();
    }

    @Override
    protected void rate(int[] called, float[] out) {
        tracker.refit();
        if (tracker.fitted != null) {
            rateByTotals(tracker.fitted, called, out);
            return;
        }
        Density density = called.length == 0 ? tracker.density : supposingMisses(called);
        density.expectedShips(tracker.afloat, out);
        allowForContacts(out);
        favourAColour();
        chaseEveryLead();
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] = rating(cell, geometry.sprawling ? out[cell] * shelter(cell) : out[cell]);
        }
    }

    /** By cell: about how likely a hit is. It is never certain, nor impossible where a shot is open. */
    public float[] roughChances() {
        float[] chances = new float[geometry.cells];
        tracker.refit();
        forgetTheChase();
        if (tracker.fitted == null) {
            tracker.density.expectedShips(tracker.afloat, chances);
            allowForContacts(chances);
            chaseEveryLead();
        } else {
            System.arraycopy(tracker.fitted, 0, chances, 0, chances.length);
        }
        for (int cell = 0; cell < chances.length; cell++) {
            chances[cell] = Math.min(0.99f, FLOOR + chased[cell] + (1 - Math.min(1, chased[cell])) * chances[cell]);
        }
        return chances;
    }

    /** A scan's cells are the likelier, the less likely its contact was. A ship there covers about two of them. */
    private void allowForContacts(float[] ships) {
        for (int[] contact : tracker.contacts) {
            double expected = FLOOR;
            for (int cell : contact) {
                expected += ships[cell] * tracker.open[cell];
            }
            for (int cell : contact) {
                ships[cell] = (float) Math.min(1, ships[cell] / (1 - Math.exp(-expected / 2)));
            }
        }
    }

    private void rateByTotals(float[] fitted, int[] called, float[] out) {
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] = (fitted[cell] + FLOOR) * tracker.open[cell] * jitter[cell];
        }
        for (int call : called) {
            for (int near : geometry.beside[call]) {
                out[near] *= BESIDE_A_CALL;
            }
        }
    }

    /** A miss is wasted if a ship turns up beside it, which is likelier the more open cells it has around it. */
    private float shelter(int cell) {
        float shelter = 1;
        for (int near : geometry.margin[cell]) {
            shelter *= tracker.isOpen(near) ? PER_OPEN_NEIGHBOUR : 1;
        }
        return shelter;
    }

    private void forgetTheChase() {
        chasedAt = -1;
        while (chasedCount > 0) {
            chased[chasedCells[--chasedCount]] = 0;
        }
    }

    private float rating(int cell, float expectedShips) {
        return (expectedShips * (HUNT + bonus * favoured[cell]) + chased[cell] + FLOOR)
                * tracker.open[cell]
                * jitter[cell];
    }

    private void shake() {
        for (int cell = 0; cell < jitter.length; cell++) {
            jitter[cell] = 1 + random.nextFloat() / 1024;
        }
    }

    /** A volley hunts best when each shot looks where the ones before it would not have found a ship. */
    private Density supposingMisses(int[] called) {
        if (pencilled == null) {
            pencilled = new Density(geometry);
        }
        boolean goesOn = supposedAt == tracker.answers
                && supposed.length <= called.length
                && Arrays.equals(supposed, Arrays.copyOf(called, supposed.length));
        if (!goesOn) {
            pencilled.copy(tracker.density);
        }
        for (int at = goesOn ? supposed.length : 0; at < called.length; at++) {
            pencilled.block(called[at]);
        }
        supposed = called;
        supposedAt = tracker.answers;
        return pencilled;
    }

    /** A straight ship of two cells covers both colours, so it is enough to search the colour with fewer places for it. */
    private void favourAColour() {
        int smallest = -1;
        for (int type = 0; type < geometry.sizes.length; type++) {
            if (tracker.afloat[type] > 0 && (smallest < 0 || geometry.sizes[type] < geometry.sizes[smallest])) {
                smallest = type;
            }
        }
        int lead = smallest >= 0 && geometry.sizes[smallest] == 2 && !geometry.joinedAtCorners[smallest]
                ? tracker.density.colourLead(smallest)
                : 0;
        favoured = colours[lead > 0 ? 1 : 0];
        bonus = lead == 0 ? 0 : HUNT * (PARITY - 1);
    }

    /** Once for each answer, however many shots the volley has. */
    private void chaseEveryLead() {
        if (chasedAt == tracker.answers) {
            return;
        }
        forgetTheChase();
        chasedAt = tracker.answers;
        for (int lead = 0; lead < tracker.leadCount; lead++) {
            Checkpoint.pass();
            chase(tracker.leads[lead]);
        }
    }

    private void chase(int hit) {
        int[] placements = geometry.over[hit];
        double strength = tracker.strength[hit];
        double total = BACKGROUND * (1 - strength) / strength;
        int count = 0;
        for (int placement : placements) {
            explaining[count] = placement;
            count += tracker.density.isLive(placement) ? 1 : 0;
        }
        for (int at = 0; at < count; at++) {
            weights[at] = weight(explaining[at], hit);
            total += weights[at];
        }
        for (int at = 0; at < count; at++) {
            // Each of the placement's leads will add it again.
            credit(geometry.cellsOf[explaining[at]], weights[at] / total);
        }
    }

    private void credit(int[] cells, double chance) {
        float leads = 0;
        for (int cell : cells) {
            leads += Math.signum(tracker.strength[cell]);
        }
        float share = (float) chance / leads;
        for (int at = 0; share > 0 && at < cells.length; at++) {
            int cell = cells[at];
            chasedCells[chasedCount] = cell;
            chasedCount += chased[cell] == 0 ? 1 : 0;
            chased[cell] += share;
        }
    }

    private double weight(int placement, int hit) {
        int type = geometry.typeOf[placement];
        double weight = tracker.density.perPlacement(tracker.afloat, type);
        boolean intact = false;
        for (int cell : geometry.cellsOf[placement]) {
            if (tracker.strength[cell] == 0) {
                intact = true;
            } else if (cell != hit) {
                boolean certain = tracker.named[cell] && tracker.afloat[type] == 1;
                weight = Math.min(HEAVIEST, weight * tracker.strength[cell] * (certain ? PER_NAMED_HIT : PER_HIT));
            }
        }
        return intact || !tracker.tellsSinkings ? weight : 0;
    }
}
