package battleship.solver.odds;

import battleship.solver.geometry.Slots;
import battleship.solver.work.Dice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Draws layouts that fit some answers, each as likely. It takes a cover of the hits in proportion to the ways in which its
 * free ships could lie if they ignored each other, places those at random, and starts again on a clash. Where the covers are
 * too many or the clashes too common, it takes layouts from a {@link Chain}, whose neighbours are somewhat alike.
 */
public final class Draws {
    /** The most that the covers' open placements take together. */
    private static final int MOST_WORDS = 1_000_000;

    private static final int MOST_STEPS = 300_000;
    private static final int MOST_CLASHES = 200_000;

    /** In placements weighed: the least and the most that a chain takes to settle. */
    private static final double LEAST_WORK = 1e7;

    private static final double MOST_WORK = 1e9;

    /** How often each ship moves between two layouts of a chain. */
    private static final int MOVES_BETWEEN = 10;

    private final Evidence evidence;
    private final Slots slots;
    private final Covers covers;
    private final int[] largestFirst;
    private final List<Cover> listed = new ArrayList<>();
    private final double[] weightsSoFar;

    private final class Cover {
        final int[] placed = Arrays.copyOf(covers.placed, covers.depth());
        final int[] left = covers.left.clone();
        final long[] open = covers.open().clone();

        /** By type: its open slots. They are listed when the cover is first drawn. */
        final int[][] choices = new int[left.length][];

        double weight() {
            double weight = 1;
            for (int type = 0; type < left.length; type++) {
                // Twins are drawn in every order.
                for (int twin = 1; twin <= left[type]; twin++) {
                    weight *= (double) slots.count(open, type) / twin;
                }
            }
            return weight;
        }

        /** Fills in the layout's slots, and says whether there was no clash. */
        boolean finish(int[] layout, long[] free, Dice dice) {
            System.arraycopy(placed, 0, layout, 0, placed.length);
            System.arraycopy(open, 0, free, 0, open.length);
            int ship = placed.length;
            for (int type : largestFirst) {
                for (int twin = 0; twin < left[type]; twin++) {
                    int slot = choices(type)[dice.below(choices(type).length)];
                    if (!Slots.holds(free, slot)) {
                        return false;
                    }
                    slots.clearOf(slot, free, free);
                    layout[ship++] = slot;
                }
            }
            return true;
        }

        private int[] choices(int type) {
            if (choices[type] == null) {
                choices[type] = new int[slots.count(open, type)];
                slots.list(open, type, choices[type]);
            }
            return choices[type];
        }
    }

    public Draws(Evidence evidence) {
        this(evidence, MOST_STEPS);
    }

    /** With so many steps in which to list the covers. */
    Draws(Evidence evidence, int steps) {
        this.evidence = evidence;
        slots = evidence.slots;
        covers = new Covers(slots.geometry).settle(evidence);
        largestFirst = Counter.largestFirst(slots.geometry);
        if (covers.visit(steps / covers.stepCost(), this::list) < 0) {
            listed.clear();
        }
        weightsSoFar = listed.stream().mapToDouble(Cover::weight).toArray();
        Arrays.parallelPrefix(weightsSoFar, Double::sum);
    }

    /** Each layout is a placement for each ship. There are too few only if none could be found in a few seconds. */
    public List<int[]> layouts(int count, RandomGenerator random) {
        List<int[]> layouts = new ArrayList<>();
        Dice dice = new Dice(random);
        int[] layout = new int[covers.placed.length];
        long[] free = new long[slots.words];
        // Without remembered conflicts, each ship takes far longer to place.
        int mostClashes = MOST_CLASHES / slots.slowness();
        for (int clashes = 0; !listed.isEmpty() && layouts.size() < count && clashes < mostClashes; clashes++) {
            if (anyCover(dice).finish(layout, free, dice)) {
                layouts.add(placements(layout));
                clashes = 0;
            }
        }
        for (double work = LEAST_WORK; layouts.size() < count && work <= MOST_WORK; work *= 10) {
            fromAChain(count, work, random.nextInt(), layouts);
        }
        return layouts;
    }

    private boolean list() {
        Cover cover = new Cover();
        if (cover.weight() > 0) {
            listed.add(cover);
        }
        return listed.size() < MOST_WORDS / slots.words;
    }

    private Cover anyCover(Dice dice) {
        int found = Arrays.binarySearch(weightsSoFar, dice.fraction() * weightsSoFar[weightsSoFar.length - 1]);
        return listed.get(found < 0 ? -1 - found : found);
    }

    private void fromAChain(int count, double work, int seed, List<int[]> layouts) {
        Chain chain = new Chain(Annealer.uniform(evidence), seed);
        int faulty = chain.run(work).weight() > 0 ? 0 : Integer.MAX_VALUE;
        while (layouts.size() < count && faulty < 1000) {
            Optional<int[]> layout = chain.after(MOVES_BETWEEN * covers.placed.length);
            layout.map(this::placements).ifPresent(layouts::add);
            faulty = layout.isPresent() ? 0 : faulty + 1;
        }
    }

    private int[] placements(int[] layout) {
        return Arrays.stream(layout).map(slots::placement).toArray();
    }
}
