package battleship.solver.odds;

import static java.util.Comparator.comparingInt;

import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The exact count for a fleet of few ships. For each cover of the hits it counts the free ships: by {@link Lanes}
 * where that is quicker, and otherwise by trying each placement of all but the last two, which are counted at once.
 * Twins are counted as if they were different, and divided out at the end.
 */
final class Counter {
    static final double SECONDS_PER_PLACEMENT = 4e-9;

    /** The forecast of the work is a sample, so the budget allows for its being low. */
    private static final int LEEWAY = 4;

    private final Slots slots;
    private final Covers covers;
    private final Lanes lanes;
    private final int[] largestFirst;
    private final int[][] placements;
    private final long[] bySlot;
    private final long[] byCell;
    private long layouts;
    private double secondsLeft;

    Counter(Evidence evidence) {
        slots = evidence.slots;
        covers = new Covers(slots.geometry).settle(evidence);
        lanes = new Lanes(slots.geometry);
        largestFirst = largestFirst(slots.geometry);
        placements = new int[covers.placed.length][];
        bySlot = new long[slots.typeOf.length];
        byCell = new long[slots.geometry.cells];
    }

    static int[] largestFirst(Geometry geometry) {
        return IntStream.range(0, geometry.sizes.length)
                .boxed()
                .sorted(comparingInt(type -> -geometry.sizes[type]))
                .mapToInt(type -> type)
                .toArray();
    }

    /** Nothing, if the count overflows or takes far longer than so many seconds' work. */
    Optional<Odds> count(double seconds) {
        secondsLeft = LEEWAY * seconds / slots.slowness();
        try {
            long orders = twinOrders(new int[covers.left.length]);
            if (covers.visit((long) (secondsLeft / 1e-7 / covers.stepCost()), this::countCover) < 0) {
                return Optional.empty();
            }
            // No cell's count is above the total, so none has overflowed unless the total has.
            slots.spread(bySlot, byCell);
            return Optional.of(Odds.counted(
                    layouts / orders,
                    Arrays.stream(byCell).map(count -> count / orders).toArray()));
        } catch (ArithmeticException overflow) {
            return Optional.empty();
        }
    }

    private boolean countCover() {
        long orders = twinOrders(covers.left);
        long ways = Math.multiplyExact(orders, countFree(orders));
        layouts = Math.addExact(layouts, ways);
        for (int ship = 0; ship < covers.depth(); ship++) {
            bySlot[covers.placed[ship]] += ways;
        }
        return secondsLeft > 0;
    }

    /** The ways to say which twin is which, among those that are placed. */
    private long twinOrders(int[] left) {
        long orders = 1;
        for (int type = 0; type < left.length; type++) {
            for (int twins = slots.geometry.counts[type]; twins > left[type]; twins--) {
                orders = Math.multiplyExact(orders, twins);
            }
        }
        return orders;
    }

    /** Gives the ways to place the ships that are left, and credits their placements with so much for each. */
    private long countFree(long each) {
        int ships = covers.placed.length - covers.depth();
        if (ships == 0) {
            return 1;
        }
        int type = nextType(0);
        if (ships == 2) {
            credit(nextType(1), type, each);
            return credit(type, nextType(1), each);
        }
        Checkpoint.pass();
        double laneSeconds = lanes.seconds(covers);
        if (laneSeconds < Double.POSITIVE_INFINITY) {
            secondsLeft -= laneSeconds;
            return lanes.count(covers, each, byCell);
        }
        int[] choices = choices();
        long total = 0;
        for (int at = slots.list(covers.open(), type, choices) - 1; at >= 0 && secondsLeft > 0; at--) {
            long ways = 1;
            if (ships > 1) {
                covers.place(choices[at]);
                ways = countFree(each);
                covers.takeBack();
            }
            bySlot[choices[at]] += ways * each;
            total = Math.addExact(total, ways);
            secondsLeft -= SECONDS_PER_PLACEMENT;
        }
        return total;
    }

    /** Each placement of one of the last two ships goes with every placement of the other, less those that it blocks. */
    private long credit(int type, int other, long each) {
        long[] open = covers.open();
        int[] choices = choices();
        int count = slots.list(open, type, choices);
        int others = slots.count(open, other);
        long total = 0;
        for (int at = 0; at < count; at++) {
            int ways = others - slots.countBoth(open, slots.conflicts(choices[at]), other);
            bySlot[choices[at]] += ways * each;
            total += ways;
        }
        secondsLeft -= count * SECONDS_PER_PLACEMENT;
        return total;
    }

    /** Room to list the next ship's placements. */
    private int[] choices() {
        if (placements[covers.depth()] == null) {
            int most = slots.mostOfAType();
            Memory.claim((long) Integer.BYTES * most);
            placements[covers.depth()] = new int[most];
        }
        return placements[covers.depth()];
    }

    private int nextType(int skipped) {
        for (int at = 0; ; at++) {
            skipped -= covers.left[largestFirst[at]];
            if (skipped < 0) {
                return largestFirst[at];
            }
        }
    }
}
