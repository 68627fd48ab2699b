package battleship.solver.aim;

import battleship.solver.sea.Sea;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The berths that are still possible, each ship taken alone, and how many of them cover each cell. */
final class Density {
    private final Sea sea;
    private final boolean[] live;
    private final int[] berths;

    /** By type, then by cell. Floats, so that summing them is vectorised. */
    private final float[][] covering;

    /** By type: the cells of colour 0 that it could cover, less those of colour 1. */
    private final int[] colourLead;

    /** By cell: 1 for colour 0, and -1 for colour 1. */
    private final int[] sign;

    Density(Sea sea) {
        colourLead = new int[sea.types.size()];
        sign = IntStream.range(0, sea.cells)
                .map(cell -> 1 - 2 * sea.colour(cell))
                .toArray();
        this.sea = sea;
        live = new boolean[sea.cellsOf.length];
        berths = new int[sea.types.size()];
        covering = new float[sea.types.size()][sea.cells];
        Arrays.fill(live, true);
        for (int berth = 0; berth < live.length; berth++) {
            berths[sea.typeOf[berth]]++;
            for (int cell : sea.cellsOf[berth]) {
                colourLead[sea.typeOf[berth]] += covering[sea.typeOf[berth]][cell]++ == 0 ? sign[cell] : 0;
            }
        }
    }

    void copy(Density other) {
        System.arraycopy(other.live, 0, live, 0, live.length);
        System.arraycopy(other.berths, 0, berths, 0, berths.length);
        System.arraycopy(other.colourLead, 0, colourLead, 0, colourLead.length);
        for (int type = 0; type < covering.length; type++) {
            System.arraycopy(other.covering[type], 0, covering[type], 0, sea.cells);
        }
    }

    boolean isLive(int berth) {
        return live[berth];
    }

    int colourLead(int type) {
        return colourLead[type];
    }

    /** Stops keeping count for a type that has no ship afloat. */
    void retire(int type) {
        Arrays.fill(live, sea.firstBerth[type], sea.firstBerth[type + 1], false);
    }

    /** How many ships to expect on one cell. */
    float expectedShips(int[] afloat, int cell) {
        float ships = 0;
        for (int type = 0; type < afloat.length; type++) {
            ships += perBerth(afloat, type) * covering[type][cell];
        }
        return ships;
    }

    /** No ship afloat covers this cell. */
    void block(int cell) {
        for (int berth : sea.over[cell]) {
            ruleOut(berth);
        }
    }

    void ruleOut(int berth) {
        if (live[berth]) {
            live[berth] = false;
            int type = sea.typeOf[berth];
            berths[type]--;
            float[] counts = covering[type];
            for (int cell : sea.cellsOf[berth]) {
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
            float perA = perBerth(afloat, type);
            float perB = perBerth(afloat, type + 1);
            float perC = perBerth(afloat, type + 2);
            float perD = perBerth(afloat, type + 3);
            float perE = perBerth(afloat, type + 4);
            for (int cell = 0; cell < out.length; cell++) {
                out[cell] += perA * a[cell] + perB * b[cell] + perC * c[cell] + perD * d[cell] + perE * e[cell];
            }
        }
    }

    /** The chance that one live berth of a type holds a ship. */
    float perBerth(int[] afloat, int type) {
        return type < afloat.length && berths[type] > 0 ? (float) afloat[type] / berths[type] : 0;
    }
}
