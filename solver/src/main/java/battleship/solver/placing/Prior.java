package battleship.solver.placing;

import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How someone hides a fleet. A layout is as likely as the product of its placements' weights, and of a factor for each
 * pair of its ships, by their kind of adjacency.
 */
public final class Prior {
    /** How often each ship is placed again, given the others, before the first layout is forgotten. */
    private static final int SWEEPS = 8;

    public final Geometry geometry;

    /** By placement, with a mean of 1 for each type. */
    private final double[] weights;

    private final @Nullable Adjacencies adjacencies;

    /** For no adjacency, and then by kind. */
    private final double[] factors;

    /** No weight is 0, so that no layout is believed impossible. */
    public Prior(Geometry geometry, IntToDoubleFunction weight) {
        this(geometry, weight, null, new double[0]);
    }

    private Prior(Geometry geometry, IntToDoubleFunction weight, @Nullable Adjacencies adjacencies, double[] factors) {
        this.geometry = geometry;
        this.adjacencies = adjacencies;
        this.factors = factors;
        weights =
                IntStream.range(0, geometry.cellsOf.length).mapToDouble(weight).toArray();
        for (int type = 0; type < geometry.types.size(); type++) {
            int from = geometry.firstPlacement[type];
            int to = geometry.firstPlacement[type + 1];
            double sum = 0;
            for (int placement = from; placement < to; placement++) {
                sum += weights[placement];
            }
            for (int placement = from; placement < to; placement++) {
                weights[placement] *= (to - from) / sum;
            }
        }
    }

    public static Prior uniform(Geometry geometry) {
        return new Prior(geometry, placement -> 1);
    }

    public double weight(int placement) {
        return weights[placement];
    }

    /** How likely a whole layout is, beside the others. */
    public double weight(int[] layout) {
        double weight = 1;
        for (int ship = 0; ship < layout.length; ship++) {
            weight *= weights[layout[ship]];
            for (int other = 0; other < ship; other++) {
                weight *= between(layout[ship], layout[other]);
            }
        }
        return weight;
    }

    public boolean weighsAdjacencies() {
        return adjacencies != null;
    }

    /** The factor for a kind of adjacency. */
    public double adjacency(int kind) {
        return adjacencies == null ? 1 : factors[kind - Adjacencies.NONE];
    }

    /** The factor for two placements. */
    public double between(int one, int other) {
        return adjacencies == null ? 1 : adjacency(adjacencies.kind(one, other));
    }

    /** The same, with each placement's weight multiplied. */
    public Prior times(IntToDoubleFunction factor) {
        return new Prior(
                geometry, placement -> weights[placement] * factor.applyAsDouble(placement), adjacencies, factors);
    }

    /** The same, with these factors for the kinds of adjacency. */
    public Prior withAdjacencies(IntToDoubleFunction factor) {
        Adjacencies known = adjacencies == null ? new Adjacencies(geometry) : adjacencies;
        return new Prior(
                geometry,
                this::weight,
                known,
                IntStream.range(Adjacencies.NONE, known.kinds)
                        .mapToDouble(kind -> kind == Adjacencies.NONE ? 1 : factor.applyAsDouble(kind))
                        .toArray());
    }

    /** The mean of a number by placement, over the ships of a fleet, each taken alone. */
    public double mean(double[] byPlacement) {
        double sum = 0;
        for (int placement = 0; placement < weights.length; placement++) {
            int type = geometry.typeOf[placement];
            sum += byPlacement[placement]
                    * weights[placement]
                    * geometry.counts[type]
                    / (geometry.firstPlacement[type + 1] - geometry.firstPlacement[type]);
        }
        return sum / geometry.rules.fleet().size();
    }

    public float[] bySlot() {
        Slots slots = geometry.slots();
        float[] bySlot = new float[slots.typeOf.length];
        for (int placement = 0; placement < weights.length; placement++) {
            bySlot[slots.slot(placement)] = (float) weights[placement];
        }
        return bySlot;
    }

    /** A fleet for an empty dock. */
    public Verdict<Fleet> draw(Dock dock, RandomGenerator random) {
        Layouts layouts = new Layouts(dock);
        return layouts.placements(random).map(start -> layouts.fleet(redraw(start, random)));
    }

    /** Gibbs sampling, from any layout: unlike starting again on a clash, it ends as soon whatever the weights. */
    public int[] redraw(int[] start, RandomGenerator random) {
        int[] layout = start.clone();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            Checkpoint.pass();
            for (int ship = 0; ship < layout.length; ship++) {
                double[] chances = chances(layout, ship);
                layout[ship] = geometry.firstPlacement[geometry.typeOf[layout[ship]]] + pick(chances, random);
            }
        }
        return layout;
    }

    /** The chance of each placement of one ship's type, while the other ships stay where they are. */
    public double[] chances(int[] layout, int ship) {
        int type = geometry.typeOf[layout[ship]];
        int first = geometry.firstPlacement[type];
        boolean[] taken = new boolean[geometry.cells];
        for (int other = 0; other < layout.length; other++) {
            if (other != ship) {
                take(layout[other], taken);
            }
        }
        double[] chances = Arrays.copyOfRange(weights, first, geometry.firstPlacement[type + 1]);
        double total = 0;
        for (int at = 0; at < chances.length; at++) {
            for (int cell : geometry.cellsOf[first + at]) {
                chances[at] = taken[cell] ? 0 : chances[at];
            }
            for (int other = 0; adjacencies != null && chances[at] > 0 && other < layout.length; other++) {
                chances[at] *= other == ship ? 1 : between(first + at, layout[other]);
            }
            total += chances[at];
        }
        for (int at = 0; at < chances.length; at++) {
            chances[at] /= total;
        }
        return chances;
    }

    /** An index, drawn by chances that add up to 1. */
    public static int pick(double[] chances, RandomGenerator random) {
        double left = random.nextDouble();
        int picked = 0;
        for (int at = 0; at < chances.length && left >= 0; at++) {
            picked = chances[at] > 0 ? at : picked;
            left -= chances[at];
        }
        return picked;
    }

    private void take(int placement, boolean[] taken) {
        for (int cell : geometry.cellsOf[placement]) {
            taken[cell] = true;
            for (int near : geometry.margin[cell]) {
                taken[near] = true;
            }
        }
    }
}
