package battleship.solver.expert;

import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns beliefs into the shots worth considering, and describes each of them, and the position, in numbers. */
public final class ShotFeatures {
    public static final int POSITION_MEASURES = 16;
    public static final int SHOT_MEASURES = 12 + 2 * HuntPlan.MEASURES;
    public static final int MOST_CANDIDATES = 20;

    private static final float SURE = 0.9995f;
    private static final float WORTH_CONSIDERING = 0.45f;

    /** By cell: the chance of a hit. */
    public final float[] chance;

    /** By cell: the part of that chance from ships that are hit already. */
    public final float[] wounded;

    /** The cells worth a shot. */
    public final int[] candidates = new int[MOST_CANDIDATES];

    public final float[] position = new float[POSITION_MEASURES];

    private final Geometry geometry;
    private final Slots slots;
    private final float[] sinking;
    private final float[] toSink;
    private final float[] followUp;
    private final float[] jitter;
    private final int[] live;
    private final long[] ranking;
    private final int[] woundedBeliefs;

    /** From the smallest ships up. */
    private final HuntPlan[] huntPlans;

    private final HuntPlan[] huntPlanOfType;
    private final @Nullable HuntPlan[] hunted = new HuntPlan[2];
    private int liveCount;
    private int woundedCount;
    private int candidateCount;
    private float best;
    private float woundedShips;

    /** The jitter is a small number for each cell, which breaks ties. */
    public ShotFeatures(Geometry geometry, float[] jitter) {
        this.geometry = geometry;
        this.jitter = jitter;
        slots = geometry.slots();
        chance = new float[geometry.cells];
        wounded = new float[geometry.cells];
        sinking = new float[geometry.cells];
        toSink = new float[geometry.cells];
        followUp = new float[geometry.cells];
        live = new int[geometry.cells];
        ranking = new long[geometry.cells];
        woundedBeliefs = new int[slots.typeOf.length];
        int[] sizes = Arrays.stream(geometry.sizes).distinct().sorted().toArray();
        huntPlans = Arrays.stream(sizes)
                .mapToObj(size -> new HuntPlan(geometry, size))
                .toArray(HuntPlan[]::new);
        huntPlanOfType = Arrays.stream(geometry.sizes)
                .mapToObj(size -> huntPlans[Arrays.binarySearch(sizes, size)])
                .toArray(HuntPlan[]::new);
    }

    /** Gives the number of candidates. Unless there are at least two, nothing is described. */
    public int survey(Beliefs beliefs, boolean[] hit) {
        spread(beliefs, hit);
        shortlist();
        if (candidateCount > 1) {
            findFollowUps(beliefs, hit);
            describePosition();
        }
        return candidateCount;
    }

    boolean isWorthConsidering(int cell) {
        return chance[cell] >= WORTH_CONSIDERING * best;
    }

    /** The size of the smallest free ship, or of the next smallest; 0 if there is none. */
    public int huntedSize(int rank) {
        HuntPlan huntPlan = hunted[rank];
        return huntPlan == null ? 0 : huntPlan.size();
    }

    /** The chance of a free ship of that size on a cell. */
    public float huntedChance(int rank, int cell) {
        HuntPlan huntPlan = hunted[rank];
        return huntPlan == null ? 0 : huntPlan.chance[cell];
    }

    public void describe(int cell, float[] out) {
        float around = 0;
        float likeliest = 0;
        int open = 0;
        for (int neighbour : geometry.beside[cell]) {
            around += chance[neighbour];
            likeliest = Math.max(likeliest, chance[neighbour]);
            open += chance[neighbour] > 0 ? 1 : 0;
        }
        float chasing = wounded[cell] + 1e-6f;
        out[0] = 5 * (chance[cell] / best - 1);
        out[1] = 10 * (chance[cell] - best);
        out[2] = 2 * wounded[cell];
        out[3] = 2 * sinking[cell];
        out[4] = 0.5f * toSink[cell] / chasing;
        out[5] = 2 * followUp[cell] / chasing;
        out[6] = 2 * (chance[cell] - wounded[cell] - huntedChance(0, cell) - huntedChance(1, cell)) / best;
        out[7] = 0.6f * around / best - 1;
        out[8] = 2 * likeliest / best - 1.5f;
        out[9] = 0.5f * open - 1.5f;
        out[10] = geometry.isOnRim(cell) ? 1 : 0;
        out[11] = 8 * Math.min(0.4f, chance[cell] - wounded[cell]) - 1;
        for (int rank = 0; rank < hunted.length; rank++) {
            HuntPlan huntPlan = hunted[rank];
            int at = 12 + rank * HuntPlan.MEASURES;
            if (huntPlan == null) {
                Arrays.fill(out, at, at + HuntPlan.MEASURES, 0);
            } else {
                huntPlan.describe(cell, out, at);
            }
        }
    }

    private void spread(Beliefs beliefs, boolean[] hit) {
        Arrays.fill(wounded, 0);
        Arrays.fill(sinking, 0);
        Arrays.fill(toSink, 0);
        for (HuntPlan huntPlan : huntPlans) {
            huntPlan.clear();
        }
        woundedCount = 0;
        woundedShips = 0;
        for (int at = 0; at < beliefs.size; at++) {
            int[] cells = slots.cellsOf[beliefs.slots[at]];
            float belief = beliefs.chances[at];
            int intact = 0;
            for (int cell : cells) {
                intact += hit[cell] ? 0 : 1;
            }
            if (intact == cells.length) {
                huntPlanOfType[slots.typeOf[beliefs.slots[at]]].add(cells, belief);
            } else if (intact > 0) {
                woundedBeliefs[woundedCount++] = at;
                woundedShips += belief;
                for (int cell : cells) {
                    wounded[cell] += hit[cell] ? 0 : belief;
                    sinking[cell] += intact == 1 ? belief : 0;
                    toSink[cell] += belief * intact;
                }
            }
        }
        System.arraycopy(wounded, 0, chance, 0, chance.length);
        for (HuntPlan huntPlan : huntPlans) {
            for (int cell = 0; huntPlan.ships > 0 && cell < chance.length; cell++) {
                chance[cell] += huntPlan.chance[cell];
            }
        }
    }

    private void shortlist() {
        liveCount = 0;
        best = 0;
        int likeliest = -1;
        for (int cell = 0; cell < chance.length; cell++) {
            if (chance[cell] > 0) {
                live[liveCount++] = cell;
                likeliest = chance[cell] > best ? cell : likeliest;
                best = chance[likeliest];
            }
        }
        candidateCount = 0;
        if (best > SURE) {
            // It has to be fired on some time, and the sooner the more it tells.
            candidates[candidateCount++] = likeliest;
            return;
        }
        int worthy = 0;
        for (int at = 0; at < liveCount; at++) {
            int cell = live[at];
            if (isWorthConsidering(cell)) {
                ranking[worthy++] = (long) Float.floatToIntBits(chance[cell] * (1 + jitter[cell] / 256)) << 32 | cell;
            }
        }
        if (worthy > MOST_CANDIDATES) {
            Arrays.sort(ranking, 0, worthy);
        }
        while (worthy > 0 && candidateCount < MOST_CANDIDATES) {
            candidates[candidateCount++] = (int) ranking[--worthy];
        }
    }

    /** How likely the rest of a wounded ship's cells are, if this one is part of it. */
    private void findFollowUps(Beliefs beliefs, boolean[] hit) {
        Arrays.fill(followUp, 0);
        for (int at = 0; at < woundedCount; at++) {
            int[] cells = slots.cellsOf[beliefs.slots[woundedBeliefs[at]]];
            float sum = 0;
            for (int cell : cells) {
                sum += wounded[cell];
            }
            for (int cell : cells) {
                followUp[cell] += hit[cell] ? 0 : beliefs.chances[woundedBeliefs[at]] * (sum - wounded[cell]);
            }
        }
    }

    private void describePosition() {
        Arrays.fill(position, 0);
        Arrays.fill(hunted, null);
        int rank = 0;
        float freeShips = 0;
        for (HuntPlan huntPlan : huntPlans) {
            freeShips += huntPlan.ships;
            if (huntPlan.ships > 0.35f && rank < hunted.length) {
                huntPlan.survey(live, liveCount, rank == 0 ? 3 : 0);
                int at = 8 + 4 * rank;
                position[at] = Math.min(3, huntPlan.ships) - 0.5f;
                position[at + 1] = Math.min(4, huntPlan.cost / 12) - 1;
                position[at + 2] = 1 - 2 * huntPlan.best / (huntPlan.best + 0.08f * huntPlan.ships);
                position[at + 3] = 0.5f * Math.min(6, huntPlan.size()) - 1;
                hunted[rank++] = huntPlan;
            }
        }
        position[0] = 1;
        position[1] = 4 * best - 1;
        position[2] = Math.min(3, woundedShips);
        position[3] = 0.5f * Math.min(8, freeShips) - 1;
        position[4] = huntedSize(0) == 1 ? 1 : 0;
        position[5] = huntedSize(0) == 2 ? 1 : 0;
        position[6] = huntedSize(0) == 3 ? 1 : 0;
        position[7] = Math.min(3, liveCount / 40f) - 1;
    }
}
