package battleship.solver.aim;

import battleship.solver.sea.Sea;
import java.util.Arrays;

/** The berths that are still possible, each ship taken alone, and how many of them cover each cell. */
final class Density {
    private final Sea sea;
    private final boolean[] live;
    private final int[] berths;

    /** By type, then by cell. Floats, so that summing them is vectorised. */
    private final float[][] covering;

    Density(Sea sea) {
        this.sea = sea;
        live = new boolean[sea.cellsOf.length];
        berths = new int[sea.types.size()];
        covering = new float[sea.types.size()][sea.cells];
        Arrays.fill(live, true);
        for (int berth = 0; berth < live.length; berth++) {
            berths[sea.typeOf[berth]]++;
            for (int cell : sea.cellsOf[berth]) {
                covering[sea.typeOf[berth]][cell]++;
            }
        }
    }

    void copy(Density other) {
        System.arraycopy(other.live, 0, live, 0, live.length);
        System.arraycopy(other.berths, 0, berths, 0, berths.length);
        for (int type = 0; type < covering.length; type++) {
            System.arraycopy(other.covering[type], 0, covering[type], 0, sea.cells);
        }
    }

    boolean isLive(int berth) {
        return live[berth];
    }

    int berths(int type) {
        return berths[type];
    }

    float[] covering(int type) {
        return covering[type];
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
                counts[cell]--;
            }
        }
    }

    /** Writes how many ships to expect on each cell. */
    void expectedShips(int[] afloat, float[] out) {
        Arrays.fill(out, 0);
        for (int type = 0; type < afloat.length; type++) {
            if (afloat[type] > 0 && berths[type] > 0) {
                float weight = (float) afloat[type] / berths[type];
                float[] counts = covering[type];
                for (int cell = 0; cell < out.length; cell++) {
                    out[cell] += weight * counts[cell];
                }
            }
        }
    }
}
