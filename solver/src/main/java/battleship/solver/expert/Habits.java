package battleship.solver.expert;

import battleship.rules.Spacing;
import battleship.rules.placing.Dock;
import battleship.solver.placing.Layouts;
import battleship.solver.sea.Sea;
import battleship.solver.sea.Slots;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Where one opponent tends to hide. Several theories each weigh the berths, and count for as much as they foretold the
 * fleets seen so far. The theory that there is no habit starts far ahead, so a uniform placer is played as one.
 */
public final class Habits {
    /** No habit; a taste for the rim or a direction; favourite cells; the same berths again. */
    private static final double[] PRIOR = {0.88, 0.09, 0.02, 0.01};

    private static final int NONE = 0;
    private static final int KINDS = 1;
    private static final int CELLS = 2;
    private static final int BERTHS = 3;

    /** How many fleets it takes each theory to believe as much in what it has seen as in no habit. */
    private static final double[] SCEPTICISM = {0, 2, 12, 3};

    private static final int KINDS_OF_BERTH = 8;
    private static final double SURE_OF_APART = 0.8;

    private final Sea sea;
    private final double[] credit = PRIOR.clone();
    private final double[][] theories;
    private final int[] kindOf;
    private final double[] byKind = new double[KINDS_OF_BERTH];
    private final double[] byCell;
    private final double[] byBerth;

    /** The share of fleets with no ships touching: by chance, from a placer who mostly avoids it, and from one who always does. */
    private final double[] apartShares = {Double.NaN, 0.9, 0.999};

    private final double[] apartCredit = {0.94, 0.02, 0.04};
    private int fleets;

    public Habits(Sea sea) {
        this.sea = sea;
        theories = new double[PRIOR.length][sea.cellsOf.length];
        Arrays.stream(theories).forEach(theory -> Arrays.fill(theory, 1));
        kindOf = Arrays.stream(sea.cellsOf).mapToInt(this::kind).toArray();
        byCell = new double[sea.cells];
        byBerth = new double[sea.cellsOf.length];
    }

    public void saw(int[] berths) {
        for (int theory = 0; theory < credit.length; theory++) {
            for (int berth : berths) {
                credit[theory] *= theories[theory][berth];
            }
        }
        normalise(credit);
        if (!sea.apart) {
            noteSpacing(berths);
        }
        fleets++;
        for (int berth : berths) {
            byKind[kindOf[berth]]++;
            byBerth[berth]++;
            Arrays.stream(sea.cellsOf[berth]).forEach(cell -> byCell[cell]++);
        }
        revise();
    }

    /** By slot: how much likelier the berth is than for a placer with no habits. */
    float[] weights() {
        Slots slots = sea.slots();
        float[] weights = new float[slots.typeOf.length];
        for (int berth = 0; berth < byBerth.length; berth++) {
            double weight = 0;
            for (int theory = NONE; theory < credit.length; theory++) {
                weight += credit[theory] * theories[theory][berth];
            }
            weights[slots.slot(berth)] = (float) weight;
        }
        return weights;
    }

    boolean keepsShipsApart() {
        return IntStream.range(0, apartShares.length)
                                .mapToDouble(at -> apartCredit[at] * apartShares[at])
                                .sum()
                        > SURE_OF_APART
                && apartCredit[0] < 0.5;
    }

    private void revise() {
        double[] usualByKind = new double[KINDS_OF_BERTH];
        double[] usualByCell = new double[sea.cells];
        for (int berth = 0; berth < byBerth.length; berth++) {
            usualByKind[kindOf[berth]] += usual(berth);
            for (int cell : sea.cellsOf[berth]) {
                usualByCell[cell] += usual(berth);
            }
        }
        for (int berth = 0; berth < byBerth.length; berth++) {
            theories[KINDS][berth] = ratio(byKind[kindOf[berth]], usualByKind[kindOf[berth]], KINDS);
            theories[BERTHS][berth] = ratio(byBerth[berth], usual(berth), BERTHS);
            double product = 1;
            for (int cell : sea.cellsOf[berth]) {
                product *= ratio(byCell[cell], usualByCell[cell], CELLS);
            }
            // A berth's cells are taken together, so they are far from independent evidence.
            theories[CELLS][berth] = Math.pow(product, 1.5 / (sea.cellsOf[berth].length + 0.5));
        }
        for (double[] theory : theories) {
            for (int type = 0; type < sea.counts.length; type++) {
                double mean = Arrays.stream(theory, sea.firstBerth[type], sea.firstBerth[type + 1])
                        .average()
                        .orElseThrow();
                IntStream.range(sea.firstBerth[type], sea.firstBerth[type + 1]).forEach(berth -> theory[berth] /= mean);
            }
        }
    }

    private double ratio(double seen, double usual, int theory) {
        return (seen / usual + SCEPTICISM[theory]) / (fleets + SCEPTICISM[theory]);
    }

    private double usual(int berth) {
        int type = sea.typeOf[berth];
        return (double) sea.counts[type] / (sea.firstBerth[type + 1] - sea.firstBerth[type]);
    }

    /** Along the rim, touching it, one cell from it or further in; and across or down. */
    private int kind(int[] cells) {
        IntSummaryStatistics fromRim = Arrays.stream(cells)
                .mapToObj(sea::cell)
                .mapToInt(cell -> Math.min(
                        Math.min(cell.column(), sea.columns - 1 - cell.column()),
                        Math.min(cell.row(), sea.rows - 1 - cell.row())))
                .summaryStatistics();
        int depth = fromRim.getMax() == 0 ? 0 : Math.min(3, 1 + fromRim.getMin());
        return 2 * depth + (cells[cells.length - 1] - cells[0] == cells.length - 1 ? 1 : 0);
    }

    private void noteSpacing(int[] berths) {
        if (fleets == 0) {
            Layouts uniform = new Layouts(Dock.empty(sea.rules));
            RandomGenerator random = new SplittableRandom(1);
            int draws = sea.rules.fleetCells() * 4 < sea.cells ? 400 : 0;
            long apart = IntStream.range(0, draws)
                    .filter(draw -> uniform.berths(random)
                            .value()
                            .filter(this::areApart)
                            .isPresent())
                    .count();
            apartShares[0] = (apart + 1.0) / (draws + 20);
        }
        boolean apart = areApart(berths);
        Arrays.setAll(apartCredit, at -> apartCredit[at] * (apart ? apartShares[at] : 1 - apartShares[at]));
        normalise(apartCredit);
    }

    private boolean areApart(int[] berths) {
        Slots spaced = Sea.of(sea.rules.with(Spacing.APART)).slots();
        for (int one = 0; one < berths.length; one++) {
            long[] conflicts = spaced.conflicts(spaced.slot(berths[one]));
            for (int other = 0; other < one; other++) {
                int slot = spaced.slot(berths[other]);
                if ((conflicts[slot >> 6] >> slot & 1) != 0) {
                    return false;
                }
            }
        }
        return true;
    }

    /** No theory is ever ruled out for good, because an opponent can change. */
    private static void normalise(double[] shares) {
        double total = Arrays.stream(shares).sum();
        Arrays.setAll(shares, at -> Math.max(1e-6, shares[at] / total));
    }
}
