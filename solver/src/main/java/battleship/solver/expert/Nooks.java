package battleship.solver.expert;

import battleship.rules.Preset;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.SafePrior;
import battleship.solver.work.Weights;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Weighs where a small ship may lie by what hems it in. One in a nook between two ships, or between a ship and the rim,
 * would be found late, and no factor for a pair of ships can say so. Each of the two smallest sizes has a small neural
 * network, which reads the {@link Surroundings} and gives the logarithm of a factor.
 */
public final class Nooks {
    public static final int SIZES = 2;
    public static final int HIDDEN = 8;

    /** A row of hidden weights for each input, then the hidden units' weights, then the linear term's. */
    private static final int WEIGHTS = Surroundings.INPUTS * HIDDEN + HIDDEN + Surroundings.INPUTS;

    /** Each has a file of weights, which dev/benchmarks/run NookTraining wrote. */
    private static final List<Preset> TRAINED = List.of(Preset.CLASSIC);

    private final Geometry geometry;
    private final float[] weights;

    /** The weights are each size's in turn, from the smallest. */
    public Nooks(Geometry geometry, float[] weights) {
        this.geometry = geometry;
        this.weights = weights;
    }

    /** The master's, where it has any for such rules. */
    static Optional<Nooks> trained(Geometry geometry) {
        return SafePrior.nearest(TRAINED, geometry.rules)
                .map(preset -> new Nooks(geometry, Weights.read(Nooks.class, preset.name() + "-nooks.txt")));
    }

    /** Of a type's size, from 0 for the fleet's smallest. */
    public static int rank(Geometry geometry, int type) {
        return (int) Arrays.stream(geometry.sizes)
                .filter(size -> size < geometry.sizes[type])
                .distinct()
                .count();
    }

    /** Multiplies the weights of the small ships' slots, given the placements of some other ships. */
    void weigh(int[] others, float[] bySlot) {
        Surroundings surroundings = new Surroundings(geometry, others);
        int[] inputs = new int[Surroundings.LINES];
        for (int type = 0; type < geometry.sizes.length; type++) {
            int rank = rank(geometry, type);
            for (int placement = geometry.firstPlacement[type];
                    rank < SIZES && placement < geometry.firstPlacement[type + 1];
                    placement++) {
                surroundings.describe(placement, inputs);
                bySlot[geometry.slots().slot(placement)] *= (float) Math.exp(logarithm(rank, inputs));
            }
        }
    }

    /** The mean over the mirror images of the inputs, which are left as they were. */
    public float logarithm(int rank, int[] inputs) {
        int first = rank * WEIGHTS;
        int outputs = first + Surroundings.INPUTS * HIDDEN;
        float sum = 0;
        for (int image = 0; image < Surroundings.IMAGES; image++) {
            for (int unit = 0; unit < HIDDEN; unit++) {
                float hidden = 0;
                for (int input : inputs) {
                    hidden += weights[first + input * HIDDEN + unit];
                }
                sum += Math.max(0, hidden) * weights[outputs + unit];
            }
            for (int input : inputs) {
                sum += weights[outputs + HIDDEN + input];
            }
            Surroundings.mirror(inputs, image);
        }
        return sum / Surroundings.IMAGES;
    }
}
