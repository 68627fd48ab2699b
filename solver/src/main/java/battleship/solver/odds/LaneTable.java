package battleship.solver.odds;

import battleship.solver.work.Memory;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * For some straight ships and any pattern of open cells along one line: the ways to lay each subset of the ships in it.
 * A subset is a bit mask, and the counts are the coefficients of a polynomial in which each ship's square is 0.
 */
final class LaneTable {
    private final int[] lengths;
    private final @Nullable Pattern[] shortPatterns = new Pattern[1 << 10];
    private final Map<Integer, Pattern> patterns = new HashMap<>();

    /** The polynomial of one pattern, with its logarithm and its inverse, which have whole coefficients too. */
    static final class Pattern {
        final long[] ways;
        final long[] logarithm;
        final long[] inverse;

        private Pattern(long[] ways) {
            this.ways = ways;
            logarithm = new long[ways.length];
            inverse = new long[ways.length];
            inverse[0] = 1;
            for (int set = 1; set < ways.length; set++) {
                logarithm[set] = ways[set];
                for (int part = set; part > 0; part = (part - 1) & set) {
                    inverse[set] -= ways[part] * inverse[set ^ part];
                    if (part != set && (part & Integer.lowestOneBit(set)) != 0) {
                        logarithm[set] -= logarithm[part] * ways[set ^ part];
                    }
                }
            }
        }
    }

    LaneTable(int[] lengths) {
        this.lengths = lengths;
    }

    Pattern of(int open) {
        int cells = open == 0 ? 0 : open >>> Integer.numberOfTrailingZeros(open);
        Pattern known = cells < shortPatterns.length ? shortPatterns[cells] : patterns.get(cells);
        if (known == null) {
            known = new Pattern(ways(cells));
            if (cells < shortPatterns.length) {
                shortPatterns[cells] = known;
            } else {
                Memory.claim(130 + (24L << lengths.length));
                patterns.put(cells, known);
            }
        }
        return known;
    }

    /** The first open cell stays empty, or starts one of the ships. */
    private long[] ways(int cells) {
        if (cells == 0) {
            long[] nothing = new long[1 << lengths.length];
            nothing[0] = 1;
            return nothing;
        }
        long[] ways = of(cells >>> 1).ways.clone();
        for (int ship = 0; ship < lengths.length; ship++) {
            if (Integer.numberOfTrailingZeros(~cells) >= lengths[ship]) {
                long[] rest = of(cells >>> lengths[ship]).ways;
                for (int set = 0; set < ways.length; set++) {
                    ways[set] += (set >> ship & 1) == 0 ? 0 : rest[set ^ (1 << ship)];
                }
            }
        }
        return ways;
    }
}
