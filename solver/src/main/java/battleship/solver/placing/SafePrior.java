package battleship.solver.placing;

import static java.util.Comparator.comparingInt;

import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Weights;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The way to hide that gives least away to someone who knows it. */
public final class SafePrior {
    private static final int ROUNDS = 60;

    /** Below 1, so that a placement which an even spread has no use for keeps some weight. */
    private static final double KEPT = 0.9;

    /** Ships in the way for each of their cells that is, roughly: most are in the way by two or three. */
    private static final double CLASHES = 0.4;

    /** Each has a file of weights, which dev/benchmarks/run FictitiousPlay wrote. */
    private static final List<Preset> TRAINED =
            List.of(Preset.CLASSIC, Preset.NO_TOUCH, Preset.RUSSIAN, Preset.SALVO, Preset.TABLETOP);

    /** The latest of each is kept, for a match or a hunt asks for the same one in every game. */
    private static final AtomicReference<@Nullable Prior> MASTERS = new AtomicReference<>();

    private static final AtomicReference<@Nullable Prior> EXPERTS = new AtomicReference<>();

    private SafePrior() {}

    /** The master's: that of the nearest trained preset. */
    public static Prior of(Geometry geometry) {
        return latest(
                MASTERS,
                geometry,
                () -> nearest(TRAINED, geometry.rules)
                        .map(preset -> read(geometry, preset.name() + ".txt"))
                        .orElseGet(() -> even(geometry)));
    }

    /** Of these presets that have the same board, fleet and spacing, the first of the most similar. */
    public static Optional<Rules> nearest(List<Preset> presets, Rules rules) {
        return presets.stream()
                .map(Preset::rules)
                .filter(preset -> hidesAlike(preset, rules))
                .sorted(comparingInt(preset ->
                        (preset.turn() == rules.turn() ? 0 : 2) + (preset.disclosure() == rules.disclosure() ? 0 : 1)))
                .findFirst();
    }

    /** The expert's takes little notice of adjacencies. It is never trained again, since seeds reproduce its fleets. */
    public static Prior plain(Geometry geometry) {
        return latest(
                EXPERTS,
                geometry,
                () -> hidesAlike(Preset.CLASSIC.rules(), geometry.rules)
                        ? read(geometry, "plain.txt")
                        : even(geometry));
    }

    @SuppressWarnings("ReferenceEquality") // Geometries are shared.
    private static Prior latest(AtomicReference<@Nullable Prior> kept, Geometry geometry, Supplier<Prior> maker) {
        Prior prior = kept.get();
        if (prior == null || prior.geometry != geometry) {
            prior = maker.get();
            kept.set(prior);
        }
        return prior;
    }

    private static boolean hidesAlike(Rules preset, Rules rules) {
        return rules.board().equals(preset.board())
                && rules.spacing() == preset.spacing()
                && rules.fleet().stream()
                        .map(ship -> ship.withShots(1))
                        .toList()
                        .equals(preset.fleet());
    }

    /** Each ship is about as likely to cover any cell as any other. */
    public static Prior even(Geometry geometry) {
        Prior prior = Prior.uniform(geometry);
        for (int round = 0; round < ROUNDS; round++) {
            Checkpoint.pass();
            prior = evened(prior);
        }
        return geometry.apart ? prior.times(placement -> crowding(geometry, placement)) : prior;
    }

    /**
     * Ships that must lie apart push each other to the rim, where each needs less room. This is about how many times
     * rarer the other ships make a placement, which its weight has to make up.
     */
    private static double crowding(Geometry geometry, int placement) {
        long room = Arrays.stream(geometry.cellsOf[placement])
                .flatMap(cell -> Arrays.stream(geometry.margin[cell]))
                .distinct()
                .count();
        double covered = 0;
        for (int type = 0; type < geometry.types.size(); type++) {
            covered += (double) geometry.counts[type] * geometry.sizes[type] / geometry.cells;
        }
        return Math.exp(CLASHES * covered * room);
    }

    private static Prior evened(Prior prior) {
        Geometry geometry = prior.geometry;
        double[][] heat = new double[geometry.types.size()][geometry.cells];
        for (int placement = 0; placement < geometry.cellsOf.length; placement++) {
            for (int cell : geometry.cellsOf[placement]) {
                heat[geometry.typeOf[placement]][cell] += prior.weight(placement);
            }
        }
        return new Prior(geometry, placement -> {
            double covered = 0;
            for (int cell : geometry.cellsOf[placement]) {
                covered += heat[geometry.typeOf[placement]][cell];
            }
            return Math.pow(prior.weight(placement), KEPT) / covered;
        });
    }

    /** A weight for each group of alike placements, and then a factor for each kind of adjacency. */
    private static Prior read(Geometry geometry, String name) {
        float[] numbers = Weights.read(SafePrior.class, name);
        Symmetry symmetry = new Symmetry(geometry);
        return new Prior(geometry, placement -> numbers[symmetry.groupOf[placement]])
                .withAdjacencies(kind -> numbers[symmetry.groups + kind]);
    }
}
