package battleship.arena.results;

import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/**
 * Ratings by maximum likelihood in the Bradley–Terry model, centred on 0. Each pair is credited with one drawn game,
 * which keeps the rating of a bot that never loses finite.
 */
final class Elo {
    private static final double POINTS = 400 / Math.log(10);
    private static final int STEPS = 100;
    private static final double DEVIATIONS =
            new NormalDistribution().inverseCumulativeProbability((1 + Interval.CONFIDENCE) / 2);

    private RealVector strength;
    private RealMatrix covariance;

    /** From the wins of each bot over each other. */
    Elo(long[][] wins) {
        int bots = wins.length;
        strength = new ArrayRealVector(bots);
        covariance = MatrixUtils.createRealMatrix(bots, bots);
        for (int step = 0; step < STEPS; step++) {
            RealVector slope = new ArrayRealVector(bots);
            RealMatrix information = MatrixUtils.createRealMatrix(bots, bots);
            for (int one = 0; one < bots; one++) {
                for (int other = 0; other < bots; other++) {
                    if (one != other) {
                        double games = wins[one][other] + wins[other][one] + 1.0;
                        double chance = 1 / (1 + Math.exp(strength.getEntry(other) - strength.getEntry(one)));
                        slope.addToEntry(one, wins[one][other] + 0.5 - games * chance);
                        information.addToEntry(one, one, games * chance * (1 - chance));
                        information.addToEntry(one, other, -games * chance * (1 - chance));
                    }
                }
            }
            // Only differences matter, so the matrix is singular. This inverts it among ratings that sum to 0.
            covariance = MatrixUtils.inverse(information.scalarAdd(1.0 / bots)).scalarAdd(-1.0 / bots);
            RealVector newton = covariance.operate(slope);
            strength = strength.add(newton.mapDivide(Math.max(1, newton.getLInfNorm())));
        }
    }

    double value(int bot) {
        return POINTS * strength.getEntry(bot);
    }

    Interval of(int bot) {
        return Interval.around(value(bot), POINTS * DEVIATIONS * Math.sqrt(covariance.getEntry(bot, bot)));
    }

    /** The standard error of the difference between two ratings. */
    double errorBetween(int one, int other) {
        return POINTS
                * Math.sqrt(covariance.getEntry(one, one)
                        + covariance.getEntry(other, other)
                        - 2 * covariance.getEntry(one, other));
    }
}
