package battleship.benchmarks;

import java.util.Locale;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** Measurements of one thing. */
public final class Sample {
    private final SummaryStatistics values = new SummaryStatistics();

    public synchronized void add(double value) {
        values.addValue(value);
    }

    double mean() {
        return values.getMean();
    }

    double error() {
        return values.getStandardDeviation() / Math.sqrt((double) values.getN());
    }

    /** The mean and its standard error. */
    public String text(int decimals) {
        String number = "%." + decimals + "f";
        return String.format(Locale.ROOT, number + " ± " + number, mean(), error());
    }
}
