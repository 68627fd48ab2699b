package battleship.arena.results;

import java.io.Serializable;

/** The mean of whole numbers, and how sure it is. The sums are exact, so it is the same in any order. */
public final class Mean implements Serializable {
    private long size;
    private long sum;
    private long squares;

    void add(long value) {
        size++;
        sum += value;
        squares += value * value;
    }

    void add(Mean more) {
        size += more.size;
        sum += more.sum;
        squares += more.squares;
    }

    public long size() {
        return size;
    }

    public double value() {
        return (double) sum / size;
    }

    public double standardError() {
        return Math.sqrt(Math.max(0, squares - sum * value()) / (size - 1) / size);
    }

    /** Student's interval. */
    public Interval interval() {
        return Interval.around(value(), standardError() * Interval.deviations(size, 1));
    }
}
