package battleship.solver.odds;

import battleship.rules.Board;
import battleship.solver.sea.Sea;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides when three to five free ships can be counted by {@link LaneCount}, and does so for both directions. */
final class Lanes {
    private static final int MOST_SHIPS = 5;

    private final Sea sea;
    private final boolean[] suits;
    private final Map<List<Integer>, LaneTable> tables = new HashMap<>();

    Lanes(Sea sea) {
        this.sea = sea;
        suits = new boolean[sea.types.size()];
        for (int type = 0; type < suits.length; type++) {
            Board bounds = sea.types.get(type).shape().bounds();
            suits[type] = !sea.apart && sea.sizes[type] > 1 && Math.min(bounds.columns(), bounds.rows()) == 1;
        }
    }

    /** About how long the ships that are left would take, or infinity if trying their berths is the better way. */
    double seconds(Covers covers) {
        int ships = covers.placed.length - covers.depth();
        if (ships < 3 || ships > MOST_SHIPS) {
            return Double.POSITIVE_INFINITY;
        }
        double berths = 0;
        for (int type = 0; type < suits.length; type++) {
            if (covers.left[type] > 0 && !suits[type]) {
                return Double.POSITIVE_INFINITY;
            }
            berths += covers.left[type] == 0
                    ? 0
                    : (double) covers.left[type] * covers.slots.count(covers.open(), type) / ships;
        }
        double lanes = ships == 3
                ? sea.cells * 6e-7
                : sea.cells * Math.sqrt(sea.cells) * 4e-7 + berths * berths * (ships == 4 ? 5e-8 : 3e-7);
        return lanes < Math.pow(berths, ships - 1) * 2 * Counter.SECONDS_PER_BERTH ? lanes : Double.POSITIVE_INFINITY;
    }

    /** Gives the ways to place the ships that are left, and credits the cells that they cover with so much for each. */
    long count(Covers covers, long each, long[] byCell) {
        List<Integer> ships = new ArrayList<>();
        boolean[] open = new boolean[sea.cells];
        for (int type = 0; type < suits.length; type++) {
            ships.addAll(Collections.nCopies(covers.left[type], sea.sizes[type]));
            for (int cell = 0; covers.left[type] > 0 && cell < open.length; cell++) {
                open[cell] = open[cell] || covers.slots.countBoth(covers.open(), covers.slots.over[cell], type) > 0;
            }
        }
        int[] lengths = ships.stream().mapToInt(length -> length).toArray();
        LaneTable table = tables.computeIfAbsent(ships, first -> new LaneTable(lengths));
        // Where as many ships lie across as down, the first direction counts the layout.
        return new LaneCount(table, lengths, open, sea.columns, 1, sea.rows, sea.columns)
                        .count(lengths.length / 2, each, byCell)
                + new LaneCount(table, lengths, open, sea.rows, sea.columns, sea.columns, 1)
                        .count((lengths.length - 1) / 2, each, byCell);
    }
}
