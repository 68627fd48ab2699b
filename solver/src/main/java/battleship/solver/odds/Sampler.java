package battleship.solver.odds;

import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Dice;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Estimates by Knuth's method: it follows one random branch of the count at a time, and weighs it by the number of
 * choices along the way.
 */
final class Sampler {
    private static final int PROBES = 150;

    /** The most words of bit sets that the probes go through. */
    private static final double PROBING = 5e7;

    /** Under totals the search is so lopsided that the probes miss most of it. */
    private static final int UNSEEN = 3;

    private final Slots slots;
    private final boolean hasTotals;
    private final int quotas;
    private final Covers covers;
    private final Lanes lanes;
    private final int[] largestFirst;
    private final Dice dice;
    private double seconds;

    Sampler(Evidence evidence, int seed) {
        dice = new Dice(new SplittableRandom(seed));
        slots = evidence.slots;
        hasTotals = evidence.hasTotals();
        quotas = evidence.quotas.size();
        covers = new Covers(slots.geometry).settle(evidence);
        lanes = new Lanes(slots.geometry);
        largestFirst = Counter.largestFirst(slots.geometry);
    }

    /** About how long {@link Counter} would take. */
    double secondsToCount() {
        int settled = covers.depth();
        int probes = (int) Math.min(PROBES, 1 + PROBING / covers.placed.length / slots.words / covers.stepCost());
        for (int probe = 0; probe < probes; probe++) {
            Checkpoint.pass();
            draw(true);
            takeBackTo(settled);
        }
        return seconds / probes * slots.slowness() * (hasTotals ? UNSEEN : 1);
    }

    /** Takes about as long as weighing so many placements does. */
    Tally run(double work) {
        double perShip = (8 + slots.words * (slots.slowness() == 1 ? 0.2 : 1)) * Machine.slowness();
        int samples = (int) (work / covers.placed.length / perShip / (1 + quotas)) + 1;
        int settled = covers.depth();
        double total = 0;
        double[] bySlot = new double[slots.typeOf.length];
        for (int sample = 0; sample < samples; sample++) {
            Checkpoint.passNowAndThen(sample * 16L);
            double weight = draw(false) / samples;
            total += weight;
            for (int ship = 0; ship < covers.depth(); ship++) {
                bySlot[covers.placed[ship]] += weight;
            }
            takeBackTo(settled);
        }
        double layouts = total;
        Arrays.setAll(bySlot, slot -> layouts == 0 ? 0 : bySlot[slot] / layouts);
        return new Tally(bySlot, layouts, layouts);
    }

    /** Places a layout and gives its weight; or, when forecasting, goes only as far as the counter would. */
    private double draw(boolean forecasting) {
        double weight = 1;
        for (long[] wanted = covers.wanted(); wanted != null; wanted = covers.wanted()) {
            int choices = covers.choices(wanted);
            if (choices == 0) {
                return 0;
            }
            weight *= choices;
            seconds += weight * 10 * Counter.SECONDS_PER_PLACEMENT * covers.stepCost();
            covers.placeFirstOf(wanted, covers.choice(wanted, dice.below(choices)));
        }
        for (int type : largestFirst) {
            while (covers.left[type] > 0) {
                int choices = slots.count(covers.open(), type);
                if (choices == 0 || (forecasting && isCountedAtOnce(weight, choices))) {
                    return 0;
                }
                // The counter tries twins in every order.
                weight *= forecasting ? choices : (double) choices / covers.left[type];
                covers.place(covers.nth(slots.all, type, dice.below(choices)));
            }
        }
        return weight;
    }

    private boolean isCountedAtOnce(double weight, int choices) {
        double laneSeconds = lanes.seconds(covers);
        boolean byLanes = laneSeconds < Double.POSITIVE_INFINITY;
        seconds += weight * (byLanes ? laneSeconds : 2 * choices * Counter.SECONDS_PER_PLACEMENT);
        return byLanes || covers.placed.length - covers.depth() <= 2;
    }

    private void takeBackTo(int depth) {
        while (covers.depth() > depth) {
            covers.takeBack();
        }
    }
}
