package battleship.solver.aim;

import battleship.rules.Cell;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import java.util.ArrayList;
import java.util.List;

/** Picks a volley at the fleets of one area, a shot at a time. */
public final class Volley {
    private Volley() {}

    /**
     * One fleet of a target area.
     *
     * @param targeting who rates its cells
     * @param corner where its waters lie on the chart
     * @param weight how much it matters beside the others
     */
    public record Target(Targeting targeting, Cell corner, float weight) {
        public Target(Targeting targeting, Cell corner) {
            this(targeting, corner, 1);
        }
    }

    /** The best of the open cells, which are on the chart. There are at least as many as the volley needs. */
    public static List<Cell> choose(List<Target> targets, List<Cell> open, int size) {
        if (size == 1 && targets.size() == 1) {
            Target only = targets.get(0);
            int best = only.targeting.aim();
            if (best >= 0 && open.contains(only.targeting.geometry.cell(best).plus(only.corner))) {
                return List.of(only.targeting.geometry.cell(best).plus(only.corner));
            }
        }
        List<Cell> candidates = new ArrayList<>(open);
        List<Cell> volley = new ArrayList<>();
        while (volley.size() < size) {
            float[] totals = new float[candidates.size()];
            for (Target target : targets) {
                add(target, volley, candidates, totals);
            }
            int best = 0;
            for (int candidate = 1; candidate < totals.length; candidate++) {
                best = totals[candidate] > totals[best] ? candidate : best;
            }
            volley.add(candidates.remove(best));
        }
        return volley;
    }

    private static void add(Target target, List<Cell> volley, List<Cell> candidates, float[] totals) {
        Checkpoint.pass();
        Geometry geometry = target.targeting.geometry;
        int[] called = volley.stream()
                .map(cell -> cell.minus(target.corner))
                .filter(geometry::has)
                .mapToInt(geometry::index)
                .toArray();
        float[] ratings = new float[geometry.cells];
        target.targeting.rate(called, ratings);
        for (int candidate = 0; candidate < totals.length; candidate++) {
            Cell cell = candidates.get(candidate).minus(target.corner);
            if (geometry.has(cell)) {
                totals[candidate] += target.weight * ratings[geometry.index(cell)];
            }
        }
    }
}
