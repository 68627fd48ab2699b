package battleship.arena.results;

import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.distribution.TDistribution;

/** How often each whole number in a range came up. Its size, and every figure, is the same in any order. */
public final class Histogram {
    private final int least;
    private final long[] counts;
    private long size;

    Histogram(int least, int most) {
        this.least = least;
        counts = new long[most - least + 1];
    }

    void add(int value) {
        counts[value - least]++;
        size++;
    }

    public long size() {
        return size;
    }

    public long count(int value) {
        return value < least || value - least >= counts.length ? 0 : counts[value - least];
    }

    public double mean() {
        return sum(value -> value) / size;
    }

    public double standardError() {
        double mean = mean();
        return Math.sqrt(sum(value -> (value - mean) * (value - mean)) / (size - 1) / size);
    }

    /** Student's interval for the mean. */
    public Interval meanInterval() {
        return Interval.around(
                mean(),
                size < 2
                        ? Double.NaN
                        : standardError()
                                * new TDistribution(size - 1.0)
                                        .inverseCumulativeProbability((1 + Interval.CONFIDENCE) / 2));
    }

    /** The smallest value that this percentage of the sample does not exceed. */
    public double percentile(int percent) {
        long seen = 0;
        for (int at = 0; at < counts.length; at++) {
            seen += counts[at];
            if (seen > 0 && seen * 100 >= size * percent) {
                return at + least;
            }
        }
        return Double.NaN;
    }

    private double sum(IntToDoubleFunction term) {
        double sum = 0;
        for (int at = 0; at < counts.length; at++) {
            sum += counts[at] * term.applyAsDouble(at + least);
        }
        return sum;
    }
}
