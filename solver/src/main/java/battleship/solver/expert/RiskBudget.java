package battleship.solver.expert;

import java.util.random.RandomGenerator;

/**
 * How often to leave a safe plan for a daring one. The odds of daring grow and shrink in step with what it gains and
 * loses (the rule known as (A, B)-Prod), so it can only lose what it has won: over any run of games, however they were
 * chosen, the expected total is at most {@code SCALE × FIRST_ODDS} shots below the safe plan's.
 */
final class RiskBudget {
    static final double FIRST_ODDS = 0.02;

    /** In shots: the gain that doubles the odds. A loss counts for a little less than this at most. */
    static final double SCALE = 25;

    /** So that a long run of gains is not all given back once the opponent changes. */
    private static final double HIGHEST_ODDS = 20;

    /** A first game is always safe. */
    private boolean isFirstGame = true;

    private double odds;

    double chance() {
        return odds / (1 + odds);
    }

    boolean dares(RandomGenerator random) {
        return random.nextDouble() < chance();
    }

    /** Takes the shots that daring gained in one game, or would have. */
    void gained(double shots) {
        odds = isFirstGame ? FIRST_ODDS : Math.min(HIGHEST_ODDS, odds * Math.max(0.01, 1 + shots / SCALE));
        isFirstGame = false;
    }
}
