package battleship.solver.placing;

import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Weights;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The way to hide that gives least away to someone who knows it. */
public final class SafePrior {
    private static final int ROUNDS = 60;

    /** Below 1, so that a placement which an even spread has no use for keeps some weight. */
    private static final double KEPT = 0.9;

    /** Ships in the way for each of their cells that is, roughly: most are in the way by two or three. */
    private static final double CLASHES = 0.4;

    private static volatile @Nullable Prior latest;

    private SafePrior() {}

    /** The latest is kept, for a match or a hunt asks for the same one in every game. */
    @SuppressWarnings("ReferenceEquality") // Geometries are shared.
    public static Prior of(Geometry geometry) {
        Prior prior = latest;
        if (prior == null || prior.geometry != geometry) {
            prior = make(geometry);
            latest = prior;
        }
        return prior;
    }

    private static Prior make(Geometry geometry) {
        Rules classic = Preset.CLASSIC.rules();
        boolean isTrained = geometry.rules.board().equals(classic.board())
                && geometry.rules.fleet().stream()
                        .map(ship -> ship.withShots(1))
                        .toList()
                        .equals(classic.fleet())
                && !geometry.apart;
        return isTrained ? read(geometry, "classic.txt") : even(geometry);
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
        return new Prior(
                geometry,
                placement -> {
                    double covered = 0;
                    for (int cell : geometry.cellsOf[placement]) {
                        covered += heat[geometry.typeOf[placement]][cell];
                    }
                    return Math.pow(prior.weight(placement), KEPT) / covered;
                },
                type -> 1);
    }

    /** What dev/benchmarks/run FictitiousPlay wrote: each type's factor for touching, then each placement's weight. */
    private static Prior read(Geometry geometry, String name) {
        float[] numbers = Weights.read(SafePrior.class, name);
        return new Prior(geometry, placement -> numbers[geometry.types.size() + placement], type -> numbers[type]);
    }
}
