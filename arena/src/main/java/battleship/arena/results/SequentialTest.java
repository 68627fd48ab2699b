package battleship.arena.results;

/**
 * Wald's sequential probability ratio test, between "the first bot is no better" and "it is better by the margin". Drawn
 * games are left out.
 *
 * @param margin the gain worth finding, in Elo
 * @param errorRate the chance of each wrong answer: better for an equal bot, and not better for one a margin ahead
 */
public record SequentialTest(double margin, double errorRate) {
    /** What the games so far say of the first bot. */
    public enum Answer {
        BETTER,
        NOT_BETTER,
        UNDECIDED
    }

    public Answer verdict(long wins, long losses) {
        double evidence = evidence(wins, losses);
        return Math.abs(evidence) < bound() ? Answer.UNDECIDED : evidence > 0 ? Answer.BETTER : Answer.NOT_BETTER;
    }

    /** The logarithm of the likelihood ratio. */
    public double evidence(long wins, long losses) {
        double chance = 1 / (1 + Math.pow(10, -margin / 400));
        return wins * Math.log(2 * chance) + losses * Math.log(2 * (1 - chance));
    }

    /**
     * About how many more games an answer takes, if they go as those so far have. It is Wald's approximation of the mean,
     * which takes the evidence for a Brownian motion between the two bounds.
     */
    public double gamesNeeded(long wins, long losses) {
        if (verdict(wins, losses) != Answer.UNDECIDED) {
            return 0;
        }
        double rate = (wins + 0.5) / (wins + losses + 1);
        double drift = rate * evidence(1, 0) + (1 - rate) * evidence(0, 1);
        double variance = rate * (1 - rate) * Math.pow(evidence(1, 0) - evidence(0, 1), 2);
        double ahead = bound() - Math.signum(drift) * evidence(wins, losses);
        double behind = 2 * bound() - ahead;
        double pull = 2 * Math.abs(drift) / variance;
        double getsThere = Math.expm1(-pull * behind) / Math.expm1(-pull * 2 * bound());
        return Math.max(
                1,
                pull < 1e-6
                        ? (Math.pow(bound(), 2) - Math.pow(evidence(wins, losses), 2)) / variance
                        : (2 * bound() * getsThere - behind) / Math.abs(drift));
    }

    /** The evidence, either way, that ends the test. */
    public double bound() {
        return Math.log((1 - errorRate) / errorRate);
    }
}
