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

    /** The evidence, either way, that ends the test. */
    public double bound() {
        return Math.log((1 - errorRate) / errorRate);
    }
}
