package battleship.solver.placing;

import battleship.solver.geometry.Geometry;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Groups the placements that are alike but for a turn or a mirror of the board, or for their ship's name. */
public final class Symmetry {
    /** By placement. Groups are numbered in the order of their first placements. */
    public final int[] groupOf;

    public final int groups;

    public Symmetry(Geometry geometry) {
        Map<String, Integer> groupByCells = new HashMap<>();
        groupOf = new int[geometry.cellsOf.length];
        int found = 0;
        for (int placement = 0; placement < groupOf.length; placement++) {
            groupOf[placement] = groupByCells.getOrDefault(image(geometry, placement, 0), found);
            if (groupOf[placement] == found) {
                for (int symmetry = 0; symmetry < (geometry.rows == geometry.columns ? 8 : 4); symmetry++) {
                    groupByCells.put(image(geometry, placement, symmetry), found);
                }
                found++;
            }
        }
        groups = found;
    }

    private static String image(Geometry geometry, int placement, int symmetry) {
        int[] cells = geometry.cellsOf[placement].clone();
        for (int at = 0; at < cells.length; at++) {
            int column = cells[at] % geometry.columns;
            int row = cells[at] / geometry.columns;
            column = (symmetry & 1) == 0 ? column : geometry.columns - 1 - column;
            row = (symmetry & 2) == 0 ? row : geometry.rows - 1 - row;
            cells[at] = (symmetry & 4) == 0 ? row * geometry.columns + column : column * geometry.columns + row;
        }
        Arrays.sort(cells);
        return Arrays.toString(cells);
    }
}
