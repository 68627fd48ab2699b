package battleship.arena.results;

import java.util.ArrayList;
import java.util.List;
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

    private Elo() {}

    /** From the wins of each bot over each other. */
    static List<Interval> ratings(long[][] wins) {
        int bots = wins.length;
        RealVector strength = new ArrayRealVector(bots);
        RealMatrix covariance = MatrixUtils.createRealMatrix(bots, bots);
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
        double deviations = new NormalDistribution().inverseCumulativeProbability((1 + Interval.CONFIDENCE) / 2);
        List<Interval> ratings = new ArrayList<>();
        for (int bot = 0; bot < bots; bot++) {
            ratings.add(Interval.around(
                    POINTS * strength.getEntry(bot), POINTS * deviations * Math.sqrt(covariance.getEntry(bot, bot))));
        }
        return ratings;
    }
}
