package battleship.solver.odds;

/**
 * The ways to lay each subset of some straight ships in a gap: a run of open cells along one line. A subset is a bit
 * mask, and the counts are the coefficients of a polynomial in which each ship's square is 0. Nothing here depends on
 * the position.
 */
final class LaneTable {
    final int[] lengths;

    /** By a gap's length: the logarithm of its polynomial, which has whole coefficients too. */
    final double[][] logarithm;

    /** By the open cells before one cell of a gap, and those after it: what closing it adds to the logarithm. */
    final double[][][] closing;

    /** The same, as what closing it multiplies the polynomial by. */
    final double[][][] factor;

    LaneTable(int[] lengths, int longest) {
        this.lengths = lengths;
        int subsets = 1 << lengths.length;
        logarithm = new double[longest + 1][];
        closing = new double[longest][longest][];
        factor = new double[longest][longest][];
        for (int gap = 0; gap <= longest; gap++) {
            logarithm[gap] = logarithmOf(gap);
            for (int before = 0, after = gap - 1; after >= 0; before++, after--) {
                double[] change = new double[subsets];
                for (int set = 1; set < subsets; set++) {
                    change[set] = logarithm[before][set] + logarithm[after][set] - logarithm[gap][set];
                }
                closing[before][after] = change;
                factor[before][after] = new double[subsets];
                exponentiate(change, factor[before][after], subsets);
            }
        }
    }

    static void exponentiate(double[] log, double[] out, int subsets) {
        out[0] = 1;
        for (int set = 1; set < subsets; set++) {
            out[set] = log[set] + splits(log, out, set);
        }
    }

    private double[] logarithmOf(int gap) {
        double[] ways = new double[1 << lengths.length];
        double[] log = new double[ways.length];
        for (int set = 1; set < ways.length; set++) {
            int spare = gap;
            for (int ship = 0; ship < lengths.length; ship++) {
                spare -= (set >> ship & 1) * lengths[ship];
            }
            // Each ship goes somewhere in a row of the spare cells and the ships before it.
            ways[set] = spare < 0 ? 0 : 1;
            for (int ship = Integer.bitCount(set); ship > 0; ship--) {
                ways[set] *= spare + ship;
            }
            log[set] = ways[set] - splits(log, ways, set);
        }
        return log;
    }

    /** What a coefficient has beyond its logarithm's: a term for each smaller part that holds the first ship. */
    private static double splits(double[] log, double[] ways, int set) {
        int others = set & (set - 1);
        double sum = 0;
        for (int rest = others; rest > 0; rest = (rest - 1) & others) {
            sum += log[set ^ rest] * ways[rest];
        }
        return sum;
    }
}
