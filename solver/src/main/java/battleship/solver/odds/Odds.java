package battleship.solver.odds;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where the ships can be.
 *
 * @param layouts how many agree with every answer; twins are interchangeable
 * @param cells by cell: how many of them put a ship there
 * @param error the largest standard error of any cell's chance, which is 0 only if the counts are exact
 */
public record Odds(BigInteger layouts, List<BigInteger> cells, double error) {
    /** Even runs that all agree may have missed something rare. */
    private static final double LEAST_ERROR = 0.001;

    static Odds counted(long layouts, long[] cells) {
        return new Odds(
                BigInteger.valueOf(layouts),
                Arrays.stream(cells).mapToObj(BigInteger::valueOf).toList(),
                0);
    }

    static Odds estimated(double layouts, double[] chances, double error) {
        // The counts are whole numbers, which rounds the chances where there are few layouts.
        double count = Math.max(1, Math.floor(layouts + 0.5));
        return new Odds(
                whole(count),
                Arrays.stream(chances).mapToObj(chance -> whole(count * chance)).toList(),
                Math.ceil(Math.min(0.5, Math.max(LEAST_ERROR, Math.max(error, 0.5 / count))) * 1000) / 1000);
    }

    /** The same odds, where each layout stands for so many. */
    public Odds times(BigInteger ways) {
        return new Odds(
                layouts.multiply(ways), cells.stream().map(ways::multiply).toList(), error);
    }

    /** Without some of these layouts. Both counts are exact. */
    public Odds less(Odds some) {
        return new Odds(
                layouts.subtract(some.layouts),
                IntStream.range(0, cells.size())
                        .mapToObj(cell -> cells.get(cell).subtract(some.cells.get(cell)))
                        .toList(),
                0);
    }

    public boolean exact() {
        return error == 0;
    }

    public boolean isPossible() {
        return layouts.signum() > 0;
    }

    public double chance(int cell) {
        return cells.get(cell).doubleValue() / layouts.doubleValue();
    }

    private static BigInteger whole(double count) {
        // What has been seen is never rounded to impossible.
        double leading = count > 0 ? Math.max(1, count) : 0;
        BigInteger unit = BigInteger.ONE;
        for (; leading > 1e16; leading /= 10) {
            unit = unit.multiply(BigInteger.TEN);
        }
        return BigInteger.valueOf(Math.round(leading)).multiply(unit);
    }
}
