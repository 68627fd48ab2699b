package battleship.benchmarks.training;

import battleship.arena.exploit.ShotModel;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Result;
import battleship.rules.placing.Dock;
import battleship.solver.expert.Expectation;
import battleship.solver.expert.ExpertTargeting;
import battleship.solver.expert.Nooks;
import battleship.solver.expert.Surroundings;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Layouts;
import battleship.solver.placing.Prior;
import battleship.solver.placing.SafePrior;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains the master's {@link Nooks}. It hunts fleets that lack one small ship, until it has fired on every place for that
 * ship. So one hunt tells how late each of some 150 places would have been found, and the weights of the later ones
 * rise. Arguments: a preset, the hunts, and a file.
 */
public final class NookTraining {
    private static final int BATCH = 8;
    private static final double HIDDEN_RATE = 0.02;
    private static final double OUTPUT_RATE = 0.001;

    /** In shots: what a miss before a ship is found costs while others are still afloat. After that it costs 1. */
    private static final double EARLY_MISS = 0.3;

    /** In shots for each 1 in the logarithm. Weights that change no shot would otherwise drift far. */
    private static final double PULL_DOWN = 0.5;

    /** Firmer, since a place that is found early does no harm. */
    private static final double PULL_UP = 2.5;

    /** Tight places are rare, and it is there that a hider gains most. */
    private static final double TIGHTNESS = 0.1;

    private static final double CROWDING = 2.5;
    private static final double ON_THE_RIM = 1.5;

    private final Geometry geometry;
    private final Prior prior;
    private final Prior crowded;
    private final Layouts layouts;
    private final RandomGenerator random = new SplittableRandom(20_261_231);
    private final List<Network> networks;

    NookTraining(Prior prior) {
        this.prior = prior;
        geometry = prior.geometry;
        crowded = ShotModel.crowded(prior.withAdjacencies(kind -> Math.sqrt(prior.adjacency(kind))), CROWDING)
                .times(placement ->
                        Arrays.stream(geometry.cellsOf[placement]).anyMatch(geometry::isOnRim) ? ON_THE_RIM : 1);
        layouts = new Layouts(Dock.empty(geometry.rules));
        networks = Stream.generate(() -> new Network(Surroundings.INPUTS, Nooks.HIDDEN, 1, 0, random))
                .limit(Nooks.SIZES)
                .toList();
    }

    public static void main(String[] arguments) throws IOException {
        Geometry geometry = Geometry.of(Preset.named(arguments[0]).orElseThrow().rules());
        float[] weights = new NookTraining(SafePrior.of(geometry)).run(Integer.parseInt(arguments[1]));
        Network.write(weights, "%.3f", Nooks.HIDDEN, Path.of(arguments[2]));
    }

    float[] run(int hunts) {
        int batches = hunts / BATCH;
        for (int batch = 0; batch < batches; batch++) {
            // The smallest ship matters most.
            int rank = batch % 3 / 2;
            Nooks nooks = new Nooks(geometry, weights());
            float[] slope = new float[networks.get(rank).weights.length];
            for (int hunt = 0; hunt < BATCH; hunt++) {
                learn(rank, nooks, slope);
            }
            double pace = 1.03 - (double) batch / batches;
            networks.get(rank).climb(slope, HIDDEN_RATE * pace, OUTPUT_RATE * pace);
        }
        return weights();
    }

    private float[] weights() {
        int each = networks.get(0).weights.length;
        float[] weights = new float[Nooks.SIZES * each];
        for (int rank = 0; rank < Nooks.SIZES; rank++) {
            System.arraycopy(networks.get(rank).weights, 0, weights, rank * each, each);
        }
        return weights;
    }

    private void learn(int rank, Nooks nooks, float[] slope) {
        int[] layout = crowded.redraw(layouts.placements(random).orElseThrow(), random);
        int missing = IntStream.range(0, layout.length)
                .filter(ship -> Nooks.rank(geometry, geometry.typeOf[layout[ship]]) == rank)
                .findFirst()
                .orElseThrow();
        Map<Integer, Double> costs = costs(layout, missing, Expectation.wary(prior, Optional.of(nooks)));
        Surroundings surroundings = new Surroundings(geometry, without(layout, missing));
        int[][] inputs = new int[costs.size()][Surroundings.LINES];
        double[] excess = new double[inputs.length];
        double[] stress = new double[inputs.length];
        double sum = 0;
        int at = 0;
        for (Map.Entry<Integer, Double> cost : costs.entrySet()) {
            surroundings.describe(cost.getKey(), inputs[at]);
            double logarithm = nooks.logarithm(rank, inputs[at]);
            excess[at] = cost.getValue() - logarithm * (logarithm > 0 ? PULL_DOWN : PULL_UP);
            stress[at] = 1 + TIGHTNESS * Math.pow(Surroundings.tightness(inputs[at]), 2);
            sum += excess[at] * stress[at];
            at++;
        }
        double mean = sum / Arrays.stream(stress).sum();
        for (at = 0; at < inputs.length; at++) {
            push(networks.get(rank), inputs[at], (float) (stress[at] * (excess[at] - mean)), slope);
        }
    }

    private static void push(Network network, int[] inputs, float push, float[] slope) {
        float[] units = new float[network.hidden];
        for (int image = 0; image < Surroundings.IMAGES; image++) {
            float[] in = new float[Surroundings.INPUTS];
            for (int input : inputs) {
                in[input] = 1;
            }
            network.activate(in, units);
            network.backward(in, units, new float[] {push}, slope);
            Surroundings.mirror(inputs, image);
        }
    }

    /** For each place where the missing ship could be: about the misses that the hunt would then have taken. */
    Map<Integer, Double> costs(int[] layout, int missing, Expectation expected) {
        double[] chances = prior.chances(layout, missing);
        int first = geometry.firstPlacement[geometry.typeOf[layout[missing]]];
        long places = Arrays.stream(chances).filter(chance -> chance > 0).count();
        Fleet whole = geometry.fleet(layout);
        Cell gone = geometry.cell(geometry.cellsOf[layout[missing]][0]);
        Fleet others = new Fleet(whole.ships().stream()
                .filter(ship -> !ship.cells().contains(gone))
                .toList());
        ExpertTargeting shooter = new ExpertTargeting(geometry, random, () -> expected, false);
        Map<Integer, Double> found = new LinkedHashMap<>();
        Cells tried = Cells.NONE;
        int misses = 0;
        int missesForOthers = 0;
        for (int intact = others.cells().size(); found.size() < places; ) {
            int shot = shooter.aim();
            for (int placement : geometry.over[shot]) {
                if (placement >= first && placement < first + chances.length && chances[placement - first] > 0) {
                    found.putIfAbsent(placement, (double) misses);
                }
            }
            Answer answer = others.answer(geometry.cell(shot), tried, geometry.rules.disclosure());
            shooter.told(shot, answer);
            tried = tried.with(geometry.cell(shot));
            misses += answer.result() == Result.MISS ? 1 : 0;
            intact -= answer.result() == Result.MISS ? 0 : 1;
            missesForOthers = intact > 0 ? misses : missesForOthers;
        }
        int rest = missesForOthers;
        found.replaceAll((placement, late) -> EARLY_MISS * late + (1 - EARLY_MISS) * Math.max(late, rest));
        return found;
    }

    private static int[] without(int[] layout, int missing) {
        return IntStream.range(0, layout.length)
                .filter(ship -> ship != missing)
                .map(ship -> layout[ship])
                .toArray();
    }
}
