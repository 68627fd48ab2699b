package battleship.solver.odds;

import battleship.solver.geometry.Geometry;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides when three to five free ships can be counted by {@link LaneCount}. */
final class Lanes {
    private static final int MOST_SHIPS = 5;

    private final Geometry geometry;
    private final boolean[] suits;
    private final int[] largestFirst;
    private final int[] listed;
    private final Map<List<Integer>, LaneTable> tables = new HashMap<>();

    Lanes(Geometry geometry) {
        this.geometry = geometry;
        largestFirst = Counter.largestFirst(geometry);
        listed = new int[2 * geometry.cells];
        suits = geometry.apart ? new boolean[geometry.counts.length] : geometry.straight;
    }

    /** As under classic. Then no position takes more than a fraction of a second, unless it has totals. */
    boolean suitWholeFleet() {
        boolean all = geometry.cells <= 100 && geometry.rules.fleet().size() <= MOST_SHIPS;
        for (boolean suit : suits) {
            all &= suit;
        }
        return all;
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
                ? geometry.cells * 3e-7
                : geometry.cells * Math.sqrt(geometry.cells) * 1e-7
                        + placements * placements * (ships == 4 ? 4e-8 : 1e-7);
        return lanes < Math.pow(placements, ships - 1) * 2 * Counter.SECONDS_PER_PLACEMENT
                ? lanes
                : Double.POSITIVE_INFINITY;
    }

    /**
     * Gives the ways to place the ships that are left, and credits the cells that they cover with so much for each. It
     * takes the layouts in which most of them lie along rows, or else all the others.
     */
    long count(Covers covers, boolean inRows, long each, long[] byCell) {
        int longest = Math.max(geometry.rows, geometry.columns);
        // There is a polynomial for every two places in a lane.
        Memory.claimOnce(Lanes.class, 400L * geometry.cells * longest);
        List<Integer> ships = new ArrayList<>();
        boolean[] open = new boolean[geometry.cells];
        for (int type : largestFirst) {
            for (int twin = 0; twin < covers.left[type]; twin++) {
                ships.add(geometry.sizes[type]);
            }
            for (int at = covers.left[type] == 0 ? 0 : covers.slots.list(covers.open(), type, listed); at > 0; at--) {
                open(covers.slots.cellsOf[listed[at - 1]], open);
            }
        }
        LaneTable table = tables.computeIfAbsent(ships, first -> {
            Memory.claim(300L * longest * longest);
            return new LaneTable(ships.stream().mapToInt(length -> length).toArray(), longest);
        });
        return new LaneCount(table, open, geometry.columns, inRows, (ships.size() - (inRows ? 0 : 1)) / 2)
                .count(each, byCell);
    }

    private static void open(int[] cells, boolean[] open) {
        for (int cell : cells) {
            open[cell] = true;
        }
    }
}
