package battleship.solver.aim;

import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The placements that are still possible, each ship taken alone, and how many of them cover each cell. */
final class Density {
    private final Geometry geometry;
    private final boolean[] live;
    private final int[] placements;

    /** By type, then by cell. Floats, so that summing them is vectorised. */
    private final float[][] covering;

    /** By type: the cells of colour 0 that it could cover, less those of colour 1. */
    private final int[] colourLead;

    /** By cell: 1 for colour 0, and -1 for colour 1. */
    private final int[] sign;

    Density(Geometry geometry) {
        Memory.claim(geometry.cost.placements + (geometry.types.size() + 1L) * Float.BYTES * geometry.cells);
        Checkpoint.pass();
        colourLead = new int[geometry.types.size()];
        sign = IntStream.range(0, geometry.cells)
                .map(cell -> 1 - 2 * geometry.colour(cell))
                .toArray();
        this.geometry = geometry;
        live = new boolean[geometry.cellsOf.length];
        placements = new int[geometry.types.size()];
        covering = new float[geometry.types.size()][geometry.cells];
        Arrays.fill(live, true);
        for (int placement = 0; placement < live.length; placement++) {
            placements[geometry.typeOf[placement]]++;
            for (int cell : geometry.cellsOf[placement]) {
                colourLead[geometry.typeOf[placement]] +=
                        covering[geometry.typeOf[placement]][cell]++ == 0 ? sign[cell] : 0;
            }
        }
    }

    void copy(Density other) {
        System.arraycopy(other.live, 0, live, 0, live.length);
        System.arraycopy(other.placements, 0, placements, 0, placements.length);
        System.arraycopy(other.colourLead, 0, colourLead, 0, colourLead.length);
        for (int type = 0; type < covering.length; type++) {
            System.arraycopy(other.covering[type], 0, covering[type], 0, geometry.cells);
        }
    }

    boolean isLive(int placement) {
        return live[placement];
    }

    int colourLead(int type) {
        return colourLead[type];
    }

    /** Stops keeping count for a type that has no ship afloat. */
    void retire(int type) {
        Arrays.fill(live, geometry.firstPlacement[type], geometry.firstPlacement[type + 1], false);
    }

    /** How many ships to expect on one cell. */
    float expectedShips(int[] afloat, int cell) {
        float ships = 0;
        for (int type = 0; type < afloat.length; type++) {
            ships += perPlacement(afloat, type) * covering[type][cell];
        }
        return ships;
    }

    /** No ship afloat covers this cell. */
    void block(int cell) {
        for (int placement : geometry.over[cell]) {
            ruleOut(placement);
        }
    }

    void ruleOut(int placement) {
        if (live[placement]) {
            live[placement] = false;
            int type = geometry.typeOf[placement];
            placements[type]--;
            float[] counts = covering[type];
            for (int cell : geometry.cellsOf[placement]) {
                if (--counts[cell] == 0) {
                    colourLead[type] -= sign[cell];
                }
            }
        }
    }

    /** Writes how many ships to expect on each cell. */
    void expectedShips(int[] afloat, float[] out) {
        Arrays.fill(out, 0);
        // Five types to a pass, because a loop this short costs as much to start as to run.
        int last = afloat.length - 1;
        for (int type = 0; type <= last; type += 5) {
            float[] a = covering[type];
            float[] b = covering[Math.min(last, type + 1)];
            float[] c = covering[Math.min(last, type + 2)];
            float[] d = covering[Math.min(last, type + 3)];
            float[] e = covering[Math.min(last, type + 4)];
            float perA = perPlacement(afloat, type);
            float perB = perPlacement(afloat, type + 1);
            float perC = perPlacement(afloat, type + 2);
            float perD = perPlacement(afloat, type + 3);
            float perE = perPlacement(afloat, type + 4);
            for (int cell = 0; cell < out.length; cell++) {
                out[cell] += perA * a[cell] + perB * b[cell] + perC * c[cell] + perD * d[cell] + perE * e[cell];
            }
        }
    }

    /** The chance that one live placement of a type holds a ship. */
    float perPlacement(int[] afloat, int type) {
        return type < afloat.length && placements[type] > 0 ? (float) afloat[type] / placements[type] : 0;
    }
}
