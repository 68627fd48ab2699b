package battleship.solver.expert;

import battleship.rules.Cell;
import battleship.solver.sea.Sea;
import battleship.solver.sea.Slots;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns beliefs into the shots worth considering, and describes each of them, and the position, in numbers. */
public final class Outlook {
    public static final int POSITION_MEASURES = 16;
    public static final int SHOT_MEASURES = 12 + 2 * Quarry.MEASURES;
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

    private final Sea sea;
    private final Slots slots;
    private final float[] sinking;
    private final float[] toSink;
    private final float[] followUp;
    private final float[] jitter;
    private final int[][] neighbours;
    private final int[] live;
    private final long[] ranking;
    private final int[] woundedBeliefs;

    /** From the smallest ships up. */
    private final Quarry[] quarries;

    private final Quarry[] quarryOfType;
    private final @Nullable Quarry[] hunted = new Quarry[2];
    private int liveCount;
    private int woundedCount;
    private int candidateCount;
    private float best;
    private float woundedShips;

    /** The jitter is a number from 0 to 1 for each cell, which breaks ties. */
    public Outlook(Sea sea, float[] jitter) {
        this.sea = sea;
        this.jitter = jitter;
        slots = sea.slots();
        chance = new float[sea.cells];
        wounded = new float[sea.cells];
        sinking = new float[sea.cells];
        toSink = new float[sea.cells];
        followUp = new float[sea.cells];
        live = new int[sea.cells];
        ranking = new long[sea.cells];
        woundedBeliefs = new int[slots.typeOf.length];
        int[] sizes = Arrays.stream(sea.sizes).distinct().sorted().toArray();
        quarries = Arrays.stream(sizes).mapToObj(size -> new Quarry(sea, size)).toArray(Quarry[]::new);
        quarryOfType = Arrays.stream(sea.sizes)
                .mapToObj(size -> quarries[Arrays.binarySearch(sizes, size)])
                .toArray(Quarry[]::new);
        neighbours = new int[sea.cells][];
        Arrays.setAll(
                neighbours,
                cell -> Stream.of(new Cell(1, 0), new Cell(-1, 0), new Cell(0, 1), new Cell(0, -1))
                        .map(sea.cell(cell)::plus)
                        .filter(sea::has)
                        .mapToInt(sea::index)
                        .toArray());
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
        Quarry quarry = hunted[rank];
        return quarry == null ? 0 : quarry.size();
    }

    /** The chance of a free ship of that size on a cell. */
    public float huntedChance(int rank, int cell) {
        Quarry quarry = hunted[rank];
        return quarry == null ? 0 : quarry.chance[cell];
    }

    public void describe(int cell, float[] out) {
        float around = 0;
        float likeliest = 0;
        int open = 0;
        for (int neighbour : neighbours[cell]) {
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
        out[10] = sea.isOnRim(cell) ? 1 : 0;
        out[11] = 8 * Math.min(0.4f, chance[cell] - wounded[cell]) - 1;
        for (int rank = 0; rank < hunted.length; rank++) {
            Quarry quarry = hunted[rank];
            int at = 12 + rank * Quarry.MEASURES;
            if (quarry == null) {
                Arrays.fill(out, at, at + Quarry.MEASURES, 0);
            } else {
                quarry.describe(cell, out, at);
            }
        }
    }

    private void spread(Beliefs beliefs, boolean[] hit) {
        Arrays.fill(wounded, 0);
        Arrays.fill(sinking, 0);
        Arrays.fill(toSink, 0);
        for (Quarry quarry : quarries) {
            quarry.clear();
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
                quarryOfType[slots.typeOf[beliefs.slots[at]]].add(cells, belief);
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
        for (Quarry quarry : quarries) {
            for (int cell = 0; quarry.ships > 0 && cell < chance.length; cell++) {
                chance[cell] += quarry.chance[cell];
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
        for (Quarry quarry : quarries) {
            freeShips += quarry.ships;
            if (quarry.ships > 0.35f && rank < hunted.length) {
                quarry.survey(live, liveCount, rank == 0 ? 3 : 0);
                int at = 8 + 4 * rank;
                position[at] = Math.min(3, quarry.ships) - 0.5f;
                position[at + 1] = Math.min(4, quarry.cost / 12) - 1;
                position[at + 2] = 1 - 2 * quarry.best / (quarry.best + 0.08f * quarry.ships);
                position[at + 3] = 0.5f * Math.min(6, quarry.size()) - 1;
                hunted[rank++] = quarry;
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
