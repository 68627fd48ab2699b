package battleship.solver.expert;

import battleship.solver.placing.Prior;

/**
 * What a shooter expects of a fleet before its first shot.
 *
 * @param prior how the fleet was hidden
 * @param apart whether to assume that no ships touch, until an answer says otherwise
 * @param noise in shots: the most that is added at random to each cell's score, for a whole game
 */
public record Expectation(Prior prior, boolean apart, float noise) {
    private static final float WARY_NOISE = 0.2f;

    public static Expectation of(Prior prior) {
        return new Expectation(prior, false, 0);
    }

    /** For a hider who knows how it shoots: each hunt goes another way, so that no one fleet is always found late. */
    public static Expectation wary(Prior prior) {
        return new Expectation(prior, false, WARY_NOISE);
    }
}
