package battleship.solver.expert;

import battleship.solver.placing.Prior;
import java.util.random.RandomGenerator;

/**
 * What a shooter expects of a fleet before its first shot.
 *
 * @param prior how the fleet was hidden
 * @param apart whether to assume that no ships touch, until an answer says otherwise
 * @param noise in shots: the most that is added at random to each cell's score, for a whole game
 */
public record Expectation(Prior prior, boolean apart, float noise) {
    private static final float WARY_NOISE = 0.2f;

    /** In the logarithm of a factor: the most by which noise moves it. */
    private static final double CONTACT_NOISE = 0.25;

    public static Expectation of(Prior prior) {
        return new Expectation(prior, false, 0);
    }

    /** For a hider who knows how it shoots: each hunt goes another way, so that no one fleet is always found late. */
    public static Expectation wary(Prior prior) {
        return new Expectation(prior, false, WARY_NOISE);
    }

    /** With noise, each game favours other kinds of contact, so that none is always searched last. */
    Prior priorOfOneGame(RandomGenerator random) {
        return noise > 0 && prior.weighsContacts()
                ? prior.withContacts(
                        kind -> prior.contact(kind) * Math.exp(CONTACT_NOISE * (2 * random.nextDouble() - 1)))
                : prior;
    }
}
