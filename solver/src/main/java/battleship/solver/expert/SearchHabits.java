package battleship.solver.expert;

import battleship.rules.Fleet;
import battleship.rules.Result;
import battleship.rules.Verdict;
import battleship.rules.game.Call;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Layouts;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Where one opponent looks last. A placement's lateness is the misses that the opponent made before first firing on it.
 * Fleets are drawn at random, with late placements likelier the bolder the hider is; and boldness falls whenever its ships
 * are found sooner than others would have been, which is how an opponent who learns shows.
 */
public final class SearchHabits {
    private static final double BOLDEST = 12;
    private static final double MEEKEST = 0.3;
    private static final double LEARNING = 0.6;

    /** In misses: how much later than usual its ships must be found for boldness to rise. */
    private static final double EXPECTED_EDGE = 3;

    private static final double MEMORY = 0.99;

    /** In misses: how much longer a placement that was never fired on is taken to have lasted. */
    private static final int UNSEEN = 6;

    private static final int HEAVIEST = 200;

    private final Geometry geometry;
    private final double[] lateness;
    private double boldness = 1.5;
    private int[] lastFleet = {};

    public SearchHabits(Geometry geometry) {
        this.geometry = geometry;
        // Until it knows better, it expects an opponent who looks where most placements are.
        double usual = Arrays.stream(geometry.over)
                .mapToInt(placements -> placements.length)
                .average()
                .orElseThrow();
        lateness = Arrays.stream(geometry.cellsOf)
                .mapToDouble(cells -> -40
                        * Arrays.stream(cells)
                                .map(cell -> geometry.over[cell].length)
                                .max()
                                .orElseThrow()
                        / usual)
                .toArray();
    }

    public Verdict<Fleet> place(Dock dock, RandomGenerator random) {
        if (lastFleet.length > 0) {
            // It was not told how the last fleet fared, so for all it knows the opponent has caught on.
            boldness = MEEKEST;
        }
        int[] weights = new int[lateness.length];
        for (int type = 0; type < geometry.counts.length; type++) {
            double[] own =
                    Arrays.copyOfRange(lateness, geometry.firstPlacement[type], geometry.firstPlacement[type + 1]);
            DoubleSummaryStatistics range = Arrays.stream(own).summaryStatistics();
            double spread = Math.sqrt(Arrays.stream(own)
                            .map(late -> Math.pow(late - range.getAverage(), 2))
                            .average()
                            .orElseThrow())
                    + 1e-9;
            for (int at = 0; at < own.length; at++) {
                weights[geometry.firstPlacement[type] + at] =
                        (int) Math.round(HEAVIEST * Math.exp(boldness * (own[at] - range.getMax()) / spread));
            }
        }
        Verdict<Fleet> fleet = new Layouts(dock, placement -> weights[placement]).next(random);
        fleet.value()
                .ifPresent(placed ->
                        lastFleet = geometry.placements(placed, dock.waters().corner()));
        return fleet;
    }

    /** Takes the opponent's shots of one game, on a board whose top left is A1. */
    public void saw(List<Call> shots) {
        if (shots.isEmpty()) {
            return;
        }
        int misses = (int) shots.stream()
                .filter(shot -> shot.answer().result() == Result.MISS)
                .count();
        int[] firedAfter = new int[geometry.cells];
        Arrays.fill(firedAfter, misses + UNSEEN);
        int soFar = 0;
        for (Call shot : shots) {
            firedAfter[geometry.index(shot.cell())] = soFar;
            soFar += shot.answer().result() == Result.MISS ? 1 : 0;
        }
        double[] seen = Arrays.stream(geometry.cellsOf)
                .mapToDouble(cells ->
                        Arrays.stream(cells).map(cell -> firedAfter[cell]).min().orElseThrow())
                .toArray();
        Arrays.setAll(lateness, placement -> MEMORY * lateness[placement] + seen[placement]);
        double edge = Arrays.stream(lastFleet)
                .mapToDouble(placement -> seen[placement]
                        - Arrays.stream(
                                        seen,
                                        geometry.firstPlacement[geometry.typeOf[placement]],
                                        geometry.firstPlacement[geometry.typeOf[placement] + 1])
                                .average()
                                .orElseThrow())
                .average()
                .orElse(EXPECTED_EDGE);
        boldness = Math.max(MEEKEST, Math.min(BOLDEST, boldness + LEARNING * (edge - EXPECTED_EDGE)));
        lastFleet = new int[0];
    }
}
