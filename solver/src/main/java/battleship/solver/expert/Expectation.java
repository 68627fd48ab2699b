package battleship.solver.expert;

import battleship.solver.placing.Prior;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * What a shooter expects of a fleet before its first shot.
 *
 * @param prior how the fleet was hidden
 * @param nooks what to add to that for small ships
 * @param apart whether to assume that no ships touch, until an answer says otherwise
 * @param noise in shots: the most that is added at random to each cell's score, for a whole game
 */
public record Expectation(Prior prior, Optional<Nooks> nooks, boolean apart, float noise) {
    private static final float WARY_NOISE = 0.1f;

    /** In the logarithm of a placement's weight: the most by which noise moves it. */
    private static final double PLACEMENT_NOISE = 0.6;

    public static Expectation of(Prior prior) {
        return of(prior, false);
    }

    public static Expectation of(Prior prior, boolean apart) {
        return new Expectation(prior, Optional.empty(), apart, 0);
    }

    /** For a hider who knows how it shoots: each hunt goes another way, so that no one fleet is always found late. */
    public static Expectation wary(Prior prior, Optional<Nooks> nooks) {
        return new Expectation(prior, nooks, false, WARY_NOISE);
    }

    /**
     * With noise, each game favours other placements. That costs fewer shots than noise in the scores alone, since the
     * search still follows a plan. Ships of one shape share their noise, or it would average out.
     */
    Prior priorOfOneGame(RandomGenerator random) {
        if (noise == 0) {
            return prior;
        }
        long seed = random.nextLong();
        return prior.times(placement -> Math.exp(PLACEMENT_NOISE
                * (2 * new SplittableRandom(seed + Arrays.hashCode(prior.geometry.cellsOf[placement])).nextDouble()
                        - 1)));
    }
}
