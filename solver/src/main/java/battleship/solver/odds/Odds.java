package battleship.solver.odds;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * Where the ships can be.
 *
 * @param exact whether the counts are exact, or estimates
 * @param layouts how many agree with every answer; twins are interchangeable
 * @param cells by cell: how many of them put a ship there
 */
public record Odds(boolean exact, BigInteger layouts, List<BigInteger> cells) {
    static Odds counted(long layouts, long[] cells) {
        return new Odds(
                true,
                BigInteger.valueOf(layouts),
                Arrays.stream(cells).mapToObj(BigInteger::valueOf).toList());
    }

    static Odds estimated(double layouts, double[] cells) {
        return new Odds(
                false,
                whole(layouts),
                Arrays.stream(cells).mapToObj(Odds::whole).toList());
    }

    /** The same odds, where each layout stands for so many. */
    public Odds times(BigInteger ways) {
        return new Odds(
                exact,
                layouts.multiply(ways),
                cells.stream().map(ways::multiply).toList());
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
