package battleship.solver.expert;

import battleship.rules.Spacing;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.placing.Layouts;
import battleship.solver.placing.Prior;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Where one opponent tends to hide. Several theories each weigh the placements, and count for as much as they foretold the
 * fleets seen so far. The theory that there is no habit starts far ahead, so a uniform placer is played as one.
 */
final class OpponentFleets {
    /** No habit; a taste for the rim or a direction; favourite cells; the same placements again. */
    private static final double[] PRIOR = {0.88, 0.09, 0.02, 0.01};

    private static final int NONE = 0;
    private static final int KINDS = 1;
    private static final int CELLS = 2;
    private static final int PLACEMENTS = 3;

    /** How many fleets it takes each theory to believe as much in what it has seen as in no habit. */
    private static final double[] SCEPTICISM = {0, 2, 12, 3};

    private static final int KINDS_OF_PLACEMENT = 8;
    private static final double SURE_OF_APART = 0.8;

    private final Geometry geometry;
    private final double[] credit = PRIOR.clone();
    private final double[][] theories;
    private final int[] kindOf;
    private final double[] byKind = new double[KINDS_OF_PLACEMENT];
    private final double[] byCell;
    private final double[] byPlacement;

    /** The share of fleets with no ships touching: by chance, from a placer who mostly avoids it, and from one who always does. */
    private final double[] apartShares = {Double.NaN, 0.9, 0.999};

    private final double[] apartCredit = {0.94, 0.02, 0.04};
    private int fleets;

    OpponentFleets(Geometry geometry) {
        this.geometry = geometry;
        theories = new double[PRIOR.length][geometry.cellsOf.length];
        Arrays.stream(theories).forEach(theory -> Arrays.fill(theory, 1));
        kindOf = Arrays.stream(geometry.cellsOf).mapToInt(this::kind).toArray();
        byCell = new double[geometry.cells];
        byPlacement = new double[geometry.cellsOf.length];
    }

    void saw(int[] placements) {
        for (int theory = 0; theory < credit.length; theory++) {
            for (int placement : placements) {
                credit[theory] *= theories[theory][placement];
            }
        }
        normalise(credit);
        if (!geometry.apart) {
            noteSpacing(placements);
        }
        fleets++;
        for (int placement : placements) {
            byKind[kindOf[placement]]++;
            byPlacement[placement]++;
            Arrays.stream(geometry.cellsOf[placement]).forEach(cell -> byCell[cell]++);
        }
        revise();
    }

    Expectation expectation() {
        return Expectation.of(Prior.uniform(geometry).times(this::weight), keepsShipsApart());
    }

    /** How much likelier a placement is than for a placer with no habits. */
    private double weight(int placement) {
        double weight = 0;
        for (int theory = NONE; theory < credit.length; theory++) {
            weight += credit[theory] * theories[theory][placement];
        }
        return weight;
    }

    private boolean keepsShipsApart() {
        return IntStream.range(0, apartShares.length)
                                .mapToDouble(at -> apartCredit[at] * apartShares[at])
                                .sum()
                        > SURE_OF_APART
                && apartCredit[0] < 0.5;
    }

    private void revise() {
        double[] usualByKind = new double[KINDS_OF_PLACEMENT];
        double[] usualByCell = new double[geometry.cells];
        for (int placement = 0; placement < byPlacement.length; placement++) {
            usualByKind[kindOf[placement]] += usual(placement);
            for (int cell : geometry.cellsOf[placement]) {
                usualByCell[cell] += usual(placement);
            }
        }
        for (int placement = 0; placement < byPlacement.length; placement++) {
            theories[KINDS][placement] = ratio(byKind[kindOf[placement]], usualByKind[kindOf[placement]], KINDS);
            theories[PLACEMENTS][placement] = ratio(byPlacement[placement], usual(placement), PLACEMENTS);
            double product = 1;
            for (int cell : geometry.cellsOf[placement]) {
                product *= ratio(byCell[cell], usualByCell[cell], CELLS);
            }
            // A placement's cells are taken together, so they are far from independent evidence.
            theories[CELLS][placement] = Math.pow(product, 1.5 / (geometry.cellsOf[placement].length + 0.5));
        }
        for (double[] theory : theories) {
            for (int type = 0; type < geometry.counts.length; type++) {
                double mean = Arrays.stream(theory, geometry.firstPlacement[type], geometry.firstPlacement[type + 1])
                        .average()
                        .orElseThrow();
                IntStream.range(geometry.firstPlacement[type], geometry.firstPlacement[type + 1])
                        .forEach(placement -> theory[placement] /= mean);
            }
        }
    }

    private double ratio(double seen, double usual, int theory) {
        return (seen / usual + SCEPTICISM[theory]) / (fleets + SCEPTICISM[theory]);
    }

    private double usual(int placement) {
        int type = geometry.typeOf[placement];
        return (double) geometry.counts[type] / (geometry.firstPlacement[type + 1] - geometry.firstPlacement[type]);
    }

    /** Along the rim, touching it, one cell from it or further in; and across or down. */
    private int kind(int[] cells) {
        IntSummaryStatistics fromRim = Arrays.stream(cells)
                .mapToObj(geometry::cell)
                .mapToInt(cell -> Math.min(
                        Math.min(cell.column(), geometry.columns - 1 - cell.column()),
                        Math.min(cell.row(), geometry.rows - 1 - cell.row())))
                .summaryStatistics();
        int depth = fromRim.getMax() == 0 ? 0 : Math.min(3, 1 + fromRim.getMin());
        return 2 * depth + (cells[cells.length - 1] - cells[0] == cells.length - 1 ? 1 : 0);
    }

    private void noteSpacing(int[] placements) {
        if (fleets == 0) {
            Layouts uniform = new Layouts(Dock.empty(geometry.rules));
            RandomGenerator random = new SplittableRandom(1);
            int draws = geometry.rules.fleetCells() * 4 < geometry.cells ? 400 : 0;
            long apart = IntStream.range(0, draws)
                    .filter(draw -> uniform.placements(random)
                            .value()
                            .filter(this::areApart)
                            .isPresent())
                    .count();
            apartShares[0] = (apart + 1.0) / (draws + 20);
        }
        boolean apart = areApart(placements);
        Arrays.setAll(apartCredit, at -> apartCredit[at] * (apart ? apartShares[at] : 1 - apartShares[at]));
        normalise(apartCredit);
    }

    private boolean areApart(int[] placements) {
        Slots spaced = Geometry.of(geometry.rules.with(Spacing.APART)).slots();
        for (int one = 0; one < placements.length; one++) {
            long[] conflicts = spaced.conflicts(spaced.slot(placements[one]));
            for (int other = 0; other < one; other++) {
                int slot = spaced.slot(placements[other]);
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
