package battleship.solver.expert;

import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Prior;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Where one opponent looks last, and so where to hide. It starts from the safe prior, and makes late placements likelier
 * the bolder it is. Boldness rises while the placements that were late before are late again, and falls when they are
 * not, which is how an opponent who learns shows.
 */
final class OpponentShots {
    private static final double BOLDEST = 12;
    private static final double LEARNING = 0.6;

    /** The least boldness by which the evidence is judged, since with none there would be nothing to judge. */
    private static final double TRIAL = 1.5;

    /** In misses: how much later than safe ships bold ones must be found for boldness to rise. */
    private static final double EXPECTED_EDGE = 2;

    private static final double MEMORY = 0.99;

    private static final int FLEETS_KEPT = 100;
    private static final int REDRAWS = 5;

    private final Prior safe;
    private final Geometry geometry;

    /** By placement, summed over the games. */
    private final double[] timeToFind;

    private final Deque<Fleet> recent = new ArrayDeque<>();
    private double boldness;

    OpponentShots(Prior safe) {
        this.safe = safe;
        geometry = safe.geometry;
        // Until it knows better, it expects an opponent who looks where most placements are.
        double usual = Arrays.stream(geometry.over)
                .mapToInt(placements -> placements.length)
                .average()
                .orElseThrow();
        timeToFind = Arrays.stream(geometry.cellsOf)
                .mapToDouble(cells -> -40
                        * Arrays.stream(cells)
                                .map(cell -> geometry.over[cell].length)
                                .max()
                                .orElseThrow()
                        / usual)
                .toArray();
    }

    /** A bold prior has few likely fleets, and an opponent who knows one again sinks it without a miss. */
    Verdict<Fleet> hide(Dock dock, RandomGenerator random) {
        Prior prior = prior(boldness);
        Verdict<Fleet> fleet = prior.draw(dock, random);
        for (int redraw = 0; redraw < REDRAWS && isBoldRepeat(fleet); redraw++) {
            fleet = prior.draw(dock, random);
        }
        fleet.value().ifPresent(recent::addLast);
        if (recent.size() > FLEETS_KEPT) {
            recent.removeFirst();
        }
        return fleet;
    }

    private boolean isBoldRepeat(Verdict<Fleet> fleet) {
        return boldness > 0 && fleet.value().filter(recent::contains).isPresent();
    }

    /** Takes the opponent's shots of one game, and gives the misses by which its ships outlasted safe ones, or would have. */
    double saw(List<Clue> shots) {
        if (shots.isEmpty()) {
            return 0;
        }
        double[] seen = TimeToFind.of(geometry, shots);
        double usual = safe.mean(seen);
        double edge = prior(boldness).mean(seen) - usual;
        double promise = prior(Math.max(TRIAL, boldness)).mean(seen) - usual;
        boldness = Math.max(0, Math.min(BOLDEST, boldness + LEARNING * (promise - EXPECTED_EDGE)));
        Arrays.setAll(timeToFind, placement -> MEMORY * timeToFind[placement] + seen[placement]);
        return edge;
    }

    private Prior prior(double bold) {
        double[] factors = new double[timeToFind.length];
        for (int type = 0; type < geometry.counts.length; type++) {
            double[] own =
                    Arrays.copyOfRange(timeToFind, geometry.firstPlacement[type], geometry.firstPlacement[type + 1]);
            DoubleSummaryStatistics range = Arrays.stream(own).summaryStatistics();
            double spread = Math.sqrt(Arrays.stream(own)
                            .map(late -> Math.pow(late - range.getAverage(), 2))
                            .average()
                            .orElseThrow())
                    + 1e-9;
            for (int at = 0; at < own.length; at++) {
                factors[geometry.firstPlacement[type] + at] = Math.exp(bold * (own[at] - range.getMax()) / spread);
            }
        }
        return safe.times(placement -> factors[placement]);
    }
}
