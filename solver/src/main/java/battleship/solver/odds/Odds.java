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

    public boolean isPossible() {
        return layouts.signum() > 0;
    }

    public double chance(int cell) {
        return cells.get(cell).doubleValue() / layouts.doubleValue();
    }
}
