package battleship.solver.odds;

import static java.util.Comparator.comparingInt;

import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Cores;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.List;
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

    private final int half;
    private final int settled;
    private final Slots slots;
    private final Covers covers;
    private final Lanes lanes;
    private final int[] largestFirst;
    private final int[][] placements;
    private final long[] bySlot;
    private final long[] byCell;
    private long layouts;
    private double secondsLeft;

    /** Takes one half of the work: every other choice of the first ship, or one direction of the lanes. */
    private Counter(Evidence evidence, int half) {
        this.half = half;
        slots = evidence.slots;
        covers = new Covers(slots.geometry).settle(evidence);
        settled = covers.depth();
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
    static Optional<Odds> count(Evidence evidence, double seconds) {
        try {
            List<Counter> halves = Cores.map(List.of(0, 1), half -> new Counter(evidence, half).counted(seconds));
            Counter one = halves.get(0);
            Counter other = halves.get(1);
            if (one.secondsLeft <= 0 || other.secondsLeft <= 0) {
                return Optional.empty();
            }
            long orders = one.twinOrders(new int[one.covers.left.length]);
            // No cell's count is above the total, so none has overflowed unless the total has.
            Arrays.setAll(one.byCell, cell -> (one.byCell[cell] + other.byCell[cell]) / orders);
            return Optional.of(Odds.counted(Math.addExact(one.layouts, other.layouts) / orders, one.byCell));
        } catch (ArithmeticException overflow) {
            return Optional.empty();
        }
    }

    private Counter counted(double seconds) {
        secondsLeft = LEEWAY * seconds / 2 / slots.slowness();
        long steps = (long) (secondsLeft / 1e-7 / covers.stepCost());
        long[] wanted = covers.wanted();
        if (wanted == null) {
            countCover();
        }
        for (int at = half; wanted != null && at < covers.choices(wanted) && steps >= 0; at += 2) {
            covers.placeFirstOf(wanted, covers.choice(wanted, at));
            steps = covers.visit(steps, this::countCover);
            covers.takeBack();
        }
        secondsLeft = steps < 0 ? 0 : secondsLeft;
        slots.spread(bySlot, byCell);
        return this;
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
        boolean isShared = covers.depth() == settled;
        if (ships < 3 && isShared && half > 0) {
            return 0;
        }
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
            secondsLeft -= isShared ? laneSeconds / 2 : laneSeconds;
            return isShared
                    ? lanes.count(covers, half == 0, each, byCell)
                    : lanes.count(covers, true, each, byCell) + lanes.count(covers, false, each, byCell);
        }
        int[] choices = choices();
        long total = 0;
        int step = isShared && ships > 1 ? 2 : 1;
        int count = slots.list(covers.open(), type, choices);
        for (int at = half % step; at < count && secondsLeft > 0; at += step) {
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
