package battleship.solver.expert;

import battleship.rules.Cell;
import battleship.rules.game.Clue;
import battleship.solver.geometry.Geometry;
import java.util.Arrays;
import java.util.List;

/** A placement's time to find is the misses that a hunter made before first firing on it. One hunt tells this of them all. */
public final class TimeToFind {
    /** In misses: how much longer a placement that was never fired on is taken to have lasted. */
    private static final int UNSEEN = 6;

    private TimeToFind() {}

    /** By placement. */
    public static double[] of(Geometry geometry, List<Clue> shots) {
        int[] firedAfter = new int[geometry.cells];
        Arrays.fill(firedAfter, Integer.MAX_VALUE);
        int misses = 0;
        for (Clue shot : shots) {
            for (Cell cell : shot.cells()) {
                firedAfter[geometry.index(cell)] = misses;
            }
            misses += shot.cells().size() - shot.hits().size();
        }
        double[] timeToFind = new double[geometry.cellsOf.length];
        for (int placement = 0; placement < timeToFind.length; placement++) {
            int first = misses + UNSEEN;
            for (int cell : geometry.cellsOf[placement]) {
                first = Math.min(first, firedAfter[cell]);
            }
            timeToFind[placement] = first;
        }
        return timeToFind;
    }
}
