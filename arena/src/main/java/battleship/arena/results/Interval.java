package battleship.arena.results;

import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.interval.ConfidenceInterval;
import org.apache.commons.math3.stat.interval.WilsonScoreInterval;

/**
 * An estimate with its 95% interval.
 *
 * @param value the estimate
 * @param low the interval's start
 * @param high its end
 */
public record Interval(double value, double low, double high) {
    static final double CONFIDENCE = 0.95;

    static Interval around(double value, double margin) {
        return new Interval(value, value - margin, value + margin);
    }

    /** Student's standard errors for a sample of this size, in one of so many comparisons that share the risk. */
    static double deviations(long size, int comparisons) {
        return size < 2
                ? Double.NaN
                : new TDistribution(null, size - 1.0)
                        .inverseCumulativeProbability(1 - (1 - CONFIDENCE) / comparisons / 2);
    }

    /** Wilson's score interval, which behaves at 0% and at 100%. */
    public static Interval ofShare(long successes, long trials) {
        if (trials == 0) {
            return around(Double.NaN, 0);
        }
        ConfidenceInterval wilson = new WilsonScoreInterval()
                .createInterval(Math.toIntExact(trials), Math.toIntExact(successes), CONFIDENCE);
        return new Interval(
                (double) successes / trials, Math.max(0, wilson.getLowerBound()), Math.min(1, wilson.getUpperBound()));
    }

    public double margin() {
        return (high - low) / 2;
    }
}
