package battleship.solver.odds;

import battleship.rules.Board;
import battleship.rules.ShipType;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides when three to five free ships can be counted by {@link LaneCount}, and does so for both directions. */
final class Lanes {
    private static final int MOST_SHIPS = 5;

    private final Geometry geometry;
    private final boolean[] suits;
    private final Map<List<Integer>, LaneTable> tables = new HashMap<>();

    Lanes(Geometry geometry) {
        this.geometry = geometry;
        suits = new boolean[geometry.types.size()];
        for (int type = 0; type < suits.length; type++) {
            ShipType ship = geometry.types.get(type);
            Board bounds = ship.shape().bounds();
            suits[type] =
                    !geometry.apart && ship.outlines().size() == 2 && Math.min(bounds.columns(), bounds.rows()) == 1;
        }
    }

    /** About how long the ships that are left would take, or infinity if trying their placements is the better way. */
    double seconds(Covers covers) {
        int ships = covers.placed.length - covers.depth();
        if (ships < 3 || ships > MOST_SHIPS) {
            return Double.POSITIVE_INFINITY;
        }
        double placements = 0;
        for (int type = 0; type < suits.length; type++) {
            if (covers.left[type] > 0 && !suits[type]) {
                return Double.POSITIVE_INFINITY;
            }
            placements += covers.left[type] == 0
                    ? 0
                    : (double) covers.left[type] * covers.slots.count(covers.open(), type) / ships;
        }
        double lanes = ships == 3
                ? geometry.cells * 6e-7
                : geometry.cells * Math.sqrt(geometry.cells) * 4e-7
                        + placements * placements * (ships == 4 ? 5e-8 : 3e-7);
        return lanes < Math.pow(placements, ships - 1) * 2 * Counter.SECONDS_PER_PLACEMENT
                ? lanes
                : Double.POSITIVE_INFINITY;
    }

    /** Gives the ways to place the ships that are left, and credits the cells that they cover with so much for each. */
    long count(Covers covers, long each, long[] byCell) {
        // Each lane has a polynomial for every two places where ships may cross it.
        Memory.claimOnce(Lanes.class, 600L * geometry.cells * Math.max(geometry.rows, geometry.columns));
        List<Integer> ships = new ArrayList<>();
        boolean[] open = new boolean[geometry.cells];
        for (int type = 0; type < suits.length; type++) {
            ships.addAll(Collections.nCopies(covers.left[type], geometry.sizes[type]));
            for (int cell = 0; covers.left[type] > 0 && cell < open.length; cell++) {
                open[cell] = open[cell] || covers.slots.countBoth(covers.open(), covers.slots.over[cell], type) > 0;
            }
        }
        int[] lengths = ships.stream().mapToInt(length -> length).toArray();
        LaneTable table = tables.computeIfAbsent(ships, first -> new LaneTable(lengths));
        // Where as many ships lie across as down, the first direction counts the layout.
        return new LaneCount(table, lengths, open, geometry.columns, 1, geometry.rows, geometry.columns)
                        .count(lengths.length / 2, each, byCell)
                + new LaneCount(table, lengths, open, geometry.rows, geometry.columns, geometry.columns, 1)
                        .count((lengths.length - 1) / 2, each, byCell);
    }
}
