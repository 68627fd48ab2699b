package battleship.arena.results;

import java.io.Serializable;
import java.util.Arrays;

/** How often each whole number in a range came up. Its size, and every figure, is the same in any order. */
public final class Histogram implements Serializable {
    private final int least;
    private final long[] counts;
    private final Mean mean = new Mean();

    Histogram(int least, int most) {
        this.least = least;
        counts = new long[most - least + 1];
    }

    void add(int value) {
        counts[value - least]++;
        mean.add(value);
    }

    /** It has the same range. */
    void add(Histogram more) {
        Arrays.setAll(counts, at -> counts[at] + more.counts[at]);
        mean.add(more.mean);
    }

    public long size() {
        return mean.size();
    }

    public long count(int value) {
        return value < least || value - least >= counts.length ? 0 : counts[value - least];
    }

    public double mean() {
        return mean.value();
    }

    public double standardError() {
        return mean.standardError();
    }

    /** The smallest value that this percentage of the sample does not exceed. */
    public double percentile(int percent) {
        long seen = 0;
        for (int at = 0; at < counts.length; at++) {
            seen += counts[at];
            if (seen > 0 && seen * 100 >= size() * percent) {
                return at + least;
            }
        }
        return Double.NaN;
    }
}
