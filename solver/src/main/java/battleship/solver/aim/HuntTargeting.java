package battleship.solver.aim;

import battleship.solver.geometry.Geometry;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Hunt and target: random cells of one colour until a hit, then along the line of hits, then round its corners. */
public final class HuntTargeting extends Targeting {
    private static final float OFF_COLOUR = 0.01f;
    private static final float BESIDE_A_CALL = 0.25f;
    private static final float IN_A_CONTACT = 5;
    private static final float BESIDE_A_HIT = 20;
    private static final float IN_LINE = 200;
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private static final int[][] WITH_DIAGONALS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}
    };

    /** Whether some ship is joined at corners. With eight neighbours to try, it skips those that no shape could reach. */
    private final boolean looksDiagonally;

    /** By hit: the cells that a ship on it could cover. Each shot of a volley asks. */
    private final Map<Integer, BitSet> reach = new HashMap<>();

    private int reachKnownAt;
    private int colour;

    public HuntTargeting(Geometry geometry, RandomGenerator random) {
        super(geometry, random);
        looksDiagonally = IntStream.range(0, geometry.types.size()).anyMatch(type -> geometry.joinedAtCorners[type]);
        colour = random.nextInt(2);
    }

    @Override
    public void reset() {
        super.reset();
        colour = random.nextInt(2);
    }

    @Override
    protected void rate(int[] called, float[] out) {
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] = (1 + random.nextFloat()) * (geometry.colour(cell) == colour ? 1 : OFF_COLOUR);
        }
        for (int call : called) {
            for (int[] step : STEPS) {
                int near = stepped(call, step, 2);
                if (near >= 0) {
                    out[near] *= BESIDE_A_CALL;
                }
            }
        }
        for (int[] contact : tracker.contacts) {
            for (int cell : contact) {
                out[cell] = Math.min(BESIDE_A_HIT / 2, out[cell] * IN_A_CONTACT);
            }
        }
        tracker.refit();
        for (int lead = 0; lead < tracker.leadCount; lead++) {
            target(tracker.leads[lead], out);
        }
        for (int cell = 0; cell < out.length; cell++) {
            out[cell] *= tracker.open[cell];
        }
    }

    private void target(int hit, float[] out) {
        for (int[] step : looksDiagonally ? WITH_DIAGONALS : STEPS) {
            int ahead = stepped(hit, step, 1);
            int behind = stepped(hit, step, -1);
            if (ahead >= 0 && (!looksDiagonally || mayBeOneShip(hit, ahead))) {
                boolean inLine = behind >= 0 && tracker.strength[behind] > 0;
                out[ahead] += tracker.strength[hit] * (inLine ? IN_LINE : BESIDE_A_HIT);
            }
        }
    }

    private boolean mayBeOneShip(int hit, int cell) {
        if (reachKnownAt != tracker.answers) {
            reachKnownAt = tracker.answers;
            reach.clear();
        }
        return reach.computeIfAbsent(hit, this::reachFrom).get(cell);
    }

    private BitSet reachFrom(int hit) {
        BitSet cells = new BitSet();
        for (int placement : geometry.over[hit]) {
            for (int at = 0; tracker.density.isLive(placement) && at < geometry.cellsOf[placement].length; at++) {
                cells.set(geometry.cellsOf[placement][at]);
            }
        }
        return cells;
    }

    private int stepped(int from, int[] step, int times) {
        int column = from % geometry.columns + step[0] * times;
        int row = from / geometry.columns + step[1] * times;
        return column < 0 || column >= geometry.columns || row < 0 || row >= geometry.rows
                ? -1
                : row * geometry.columns + column;
    }
}
