package battleship.solver.expert;

import battleship.solver.geometry.Geometry;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The hunt for the free ships of one size. It measures what each cell would do for that hunt beyond its chance of a
 * hit: whether it lies on a cheap lattice that every placement crosses, and how many placements would otherwise need a shot of
 * their own.
 */
final class HuntPlan {
    static final int MEASURES = 6;

    /** By cell: the chance of such a ship. */
    final float[] chance;

    float ships;
    float best;

    /** The cost of the cheapest lattice, in shots. */
    float cost;

    private final int size;
    private final int[][] placements;
    private final float[] chances;

    /** By cell: its lattice among those that rise, and among those that fall. */
    private final int[] rising;

    private final int[] falling;
    private final float[] costs;
    private final float[] unshot;
    private final float[] need;
    private final float[] needBesideLattice;
    private final float[] crowding;
    private int count;
    private float meanCost;

    HuntPlan(Geometry geometry, int size) {
        this.size = size;
        placements = new int
                [(int) Arrays.stream(geometry.cellsOf)
                        .filter(cells -> cells.length == size)
                        .count()][];
        chances = new float[placements.length];
        chance = new float[geometry.cells];
        unshot = new float[geometry.cells];
        need = new float[geometry.cells];
        needBesideLattice = new float[geometry.cells];
        crowding = new float[geometry.cells];
        costs = new float[2 * size];
        rising = IntStream.range(0, geometry.cells)
                .map(cell -> (cell % geometry.columns + cell / geometry.columns) % size)
                .toArray();
        falling = IntStream.range(0, geometry.cells)
                .map(cell -> size + Math.floorMod(cell % geometry.columns - cell / geometry.columns, size))
                .toArray();
    }

    int size() {
        return size;
    }

    void clear() {
        if (count > 0) {
            Arrays.fill(chance, 0);
        }
        count = 0;
        ships = 0;
    }

    void add(int[] cells, float placementChance) {
        placements[count] = cells;
        chances[count++] = placementChance;
        ships += placementChance;
        for (int cell : cells) {
            chance[cell] += placementChance;
        }
    }

    /** Measures the given cells, which include every cell of a placement. */
    void survey(int[] cells, int cellCount, int refinements) {
        best = 0;
        for (int at = 0; at < cellCount; at++) {
            best = Math.max(best, chance[cells[at]]);
        }
        Arrays.fill(costs, 0);
        for (int at = 0; at < cellCount; at++) {
            int cell = cells[at];
            float share = chance[cell] / best;
            float shots = (float) Math.sqrt(share);
            costs[rising[cell]] += shots;
            costs[falling[cell]] += shots;
            unshot[cell] = 1 - 0.8f * share * share * share;
            crowding[cell] = 0;
        }
        cost = costs[0];
        meanCost = 0;
        for (float lattice : costs) {
            cost = Math.min(cost, lattice);
            meanCost += lattice / costs.length;
        }
        findCrowding();
        findNeed(need, cells, cellCount);
        for (int at = 0; at < cellCount; at++) {
            unshot[cells[at]] = isOnCheapestLattice(cells[at]) ? 0.2f : 0.95f;
        }
        findNeed(needBesideLattice, cells, cellCount);
        for (int round = 0; round < refinements; round++) {
            for (int at = 0; at < cellCount; at++) {
                float needed = needBesideLattice[cells[at]] * needBesideLattice[cells[at]];
                unshot[cells[at]] = 0.35f * unshot[cells[at]] + 0.65f * (1 - 0.95f * needed / (needed + 0.06f));
            }
            findNeed(needBesideLattice, cells, cellCount);
        }
    }

    void describe(int cell, float[] out, int at) {
        float saving = meanCost - Math.min(costs[rising[cell]], costs[falling[cell]]);
        out[at] = 2 * chance[cell] / best - 1.5f;
        out[at + 1] = saving / (0.5f + Math.abs(saving));
        out[at + 2] = isOnCheapestLattice(cell) ? 0.5f : -0.5f;
        out[at + 3] = 4 * need[cell] - 1.5f;
        out[at + 4] = 3 * needBesideLattice[cell] - 1;
        out[at + 5] = size == 1 ? 0 : 3 * crowding[cell] / (best * best * (size - 1)) - 1.5f;
    }

    private boolean isOnCheapestLattice(int cell) {
        return Math.min(costs[rising[cell]], costs[falling[cell]]) <= cost + 1e-3f;
    }

    /** How much a miss here would take from the cells that share its placements. */
    private void findCrowding() {
        for (int placement = 0; placement < count; placement++) {
            float sum = 0;
            for (int cell : placements[placement]) {
                sum += chance[cell];
            }
            for (int cell : placements[placement]) {
                crowding[cell] += chances[placement] * (sum - chance[cell]);
            }
        }
    }

    /** The chance of the placements through each cell that none of their other cells is expected to test. */
    private void findNeed(float[] out, int[] cells, int cellCount) {
        Arrays.fill(out, 0);
        for (int placement = 0; placement < count; placement++) {
            float untested = chances[placement];
            for (int cell : placements[placement]) {
                untested *= unshot[cell];
            }
            for (int cell : placements[placement]) {
                out[cell] += untested;
            }
        }
        for (int at = 0; at < cellCount; at++) {
            out[cells[at]] /= unshot[cells[at]] * best;
        }
    }
}
