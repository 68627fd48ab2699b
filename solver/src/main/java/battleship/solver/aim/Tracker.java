package battleship.solver.aim;

import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Result;
import battleship.rules.game.Clue;
import battleship.rules.game.Mark;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Evidence;
import battleship.solver.odds.Scaling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the answers say about one fleet, updated shot by shot. A <em>lead</em> is a hit that may be on a ship still
 * afloat. Where ships touch, a sinking can leave that in doubt, so a lead has a strength from 0 to 1.
 */
public final class Tracker {
    /** The strength left to an anonymous hit once a sinking could account for it. */
    private static final float SPENT = 0.02f;

    /** The worth of a cell that must be water, though the table has not marked it so. A volley may have to include it. */
    private static final float FUTILE = 1e-3f;

    /** How much likelier a wreck is for explaining one more hit. */
    private static final double PER_HIT = 100;

    private static final BitSet NO_CELLS = new BitSet();

    final Geometry geometry;
    final Density density;

    /** By type. */
    final int[] afloat;

    /** By cell: 1 while it is worth a shot, and 0 once it is fired on or marked as water. */
    final float[] open;

    /** By cell. */
    final float[] strength;

    /** By cell: whether the answer named the ship. */
    final boolean[] named;

    final int[] leads;
    int leadCount;

    /** Rises with each answer and each new fleet, so that what follows from them can be kept in between. */
    int answers;

    /** By cell, once there are totals: about how many ships afloat to expect there. The leads then follow from it. See {@link #refit}. */
    float @Nullable [] fitted;

    private final Density blank;

    /** By cell: a sure hit that is not yet known to be on a wreck. */
    private final boolean[] struck;

    /** Kept only under rules that answer with totals, and are not large. */
    private @Nullable Evidence evidence;

    private int fittedAt;

    private final List<Sinking> doubtful = new ArrayList<>();

    /** A ship has sunk in one of these placements. The cells that they all cover are already cleared. */
    private static final class Sinking {
        final List<Integer> placements;
        final BitSet cleared = new BitSet();
        final boolean isNamed;

        /** The type that is counted as sunk, or -1. It is a guess if the ship was not named. */
        int type = -1;

        Sinking(List<Integer> placements, boolean isNamed) {
            this.placements = placements;
            this.isNamed = isNamed;
        }
    }

    Tracker(Geometry geometry) {
        this.geometry = geometry;
        density = new Density(geometry);
        blank = new Density(geometry);
        afloat = new int[geometry.counts.length];
        open = new float[geometry.cells];
        strength = new float[geometry.cells];
        named = new boolean[geometry.cells];
        leads = new int[geometry.cells];
        struck = new boolean[geometry.cells];
        reset();
    }

    void reset() {
        answers++;
        density.copy(blank);
        System.arraycopy(geometry.counts, 0, afloat, 0, afloat.length);
        Arrays.fill(open, 1);
        Arrays.fill(strength, 0);
        Arrays.fill(named, false);
        leadCount = 0;
        doubtful.clear();
        Arrays.fill(struck, false);
        fitted = null;
        evidence = geometry.rules.answers() == Answers.TOTALS && !geometry.cost.isLarge ? new Evidence(geometry) : null;
    }

    public boolean isOpen(int cell) {
        return open[cell] > 0;
    }

    /** Whether a ship is probably wounded. */
    public boolean isChasing() {
        refit();
        for (int lead = 0; lead < leadCount; lead++) {
            if (strength[leads[lead]] > 0.5f) {
                return true;
            }
        }
        return false;
    }

    /** The cells of the ships that are not known to be sunk. */
    public int cellsAfloat() {
        refit();
        float cells = 0;
        for (int type = 0; fitted == null && type < afloat.length; type++) {
            cells += afloat[type] * geometry.sizes[type];
        }
        for (int cell = 0; fitted != null && cell < fitted.length; cell++) {
            cells += fitted[cell];
        }
        return Math.round(cells);
    }

    /** Takes an answer. The type is -1 where no ship was named. */
    void told(int cell, Result result, int type) {
        answers++;
        open[cell] = 0;
        struck[cell] = result != Result.MISS;
        if (result == Result.SUNK) {
            markWater(cell);
        }
        if (evidence != null) {
            evidence.told(cell, result, type);
            if (evidence.hasTotals()) {
                return;
            }
        }
        if (result == Result.MISS) {
            density.block(cell);
            return;
        }
        follow(cell, 1);
        ruleOutNeighbours(cell);
        if (type >= 0) {
            named[cell] = true;
            for (int placement : geometry.over[cell]) {
                if (geometry.typeOf[placement] != type) {
                    density.ruleOut(placement);
                }
            }
        }
        if (result == Result.SUNK) {
            Sinking sinking = new Sinking(sunkPlacements(cell, type), type >= 0);
            doubtful.add(sinking);
            count(sinking, type);
            if (type >= 0 && afloat[type] == 0) {
                density.retire(type);
            }
            settle();
        }
    }

    /** Takes a volley's total. */
    void told(Clue total) {
        answers++;
        int[] cells = total.cells().stream().mapToInt(geometry::index).toArray();
        for (int cell : cells) {
            open[cell] = 0;
            struck[cell] = total.hits().size() == cells.length;
            if (total.hits().isEmpty()) {
                density.block(cell);
            } else {
                follow(cell, (float) total.hits().size() / cells.length);
            }
        }
        if (total.mark() == Mark.SUNK) {
            Arrays.stream(cells).forEach(this::markWater);
        }
        if (evidence != null) {
            evidence.told(total);
        }
    }

    /** Takes a shot that may have given any of these anonymous answers, and hit this fleet with the given chance. */
    void rumour(int cell, float chance, List<Answer> said) {
        refit();
        fittedAt = ++answers;
        open[cell] = 0;
        follow(cell, chance);
        for (Answer answer : said) {
            if (answer.result() == Result.SUNK) {
                for (int placement : sunkPlacements(cell, geometry.typeNamedIn(answer))) {
                    for (int part : geometry.cellsOf[placement]) {
                        strength[part] = Math.min(strength[part], SPENT);
                    }
                }
            }
        }
    }

    /** Brings what follows from the totals up to date. It is costly, so it waits until someone looks. */
    void refit() {
        Evidence all = evidence;
        if (all != null && all.hasTotals() && fittedAt != answers) {
            fittedAt = answers;
            fitted = Scaling.shipsAfloat(all);
            leadCount = 0;
            for (int cell = 0; cell < fitted.length; cell++) {
                if (all.hit[cell]) {
                    follow(cell, Math.min(1, fitted[cell]));
                }
            }
        }
    }

    /** Closes what the table marks as water: the margin of a sinking, and of the hits that are too close to be another ship's. */
    private void markWater(int wreck) {
        struck[wreck] = false;
        for (int near : geometry.margin[wreck]) {
            open[near] = 0;
            if (struck[near]) {
                markWater(near);
            }
        }
    }

    /** Counts a sinking against this type in place of the last, or with -1 against none. */
    private void count(Sinking sinking, int type) {
        if (sinking.type >= 0) {
            afloat[sinking.type]++;
        }
        sinking.type = type;
        if (type >= 0) {
            afloat[type]--;
        }
    }

    /** The type that explains most hits; of equals, the one with fewest placements, since the others' may include them. */
    private void guessType(Sinking sinking) {
        count(sinking, -1);
        count(
                sinking,
                sinking.placements.stream()
                        .map(placement -> geometry.typeOf[placement])
                        .filter(type -> afloat[type] > 0)
                        .max(Comparator.<Integer>comparingInt(type -> geometry.sizes[type])
                                .thenComparingInt(
                                        type -> geometry.firstPlacement[type] - geometry.firstPlacement[type + 1]))
                        .orElse(-1));
    }

    private void follow(int cell, float chance) {
        strength[cell] = chance;
        leads[leadCount++] = cell;
    }

    private void ruleOutNeighbours(int hit) {
        for (int beside : geometry.margin[hit]) {
            for (int placement : geometry.over[beside]) {
                if (density.isLive(placement) && !geometry.covers(placement, hit)) {
                    density.ruleOut(placement);
                }
            }
        }
    }

    private List<Integer> sunkPlacements(int sinking, int type) {
        List<Integer> placements = new ArrayList<>(2);
        for (int placement : geometry.over[sinking]) {
            if ((type < 0 || geometry.typeOf[placement] == type)
                    && density.isLive(placement)
                    && isAllLeads(placement, NO_CELLS)) {
                placements.add(placement);
            }
        }
        return placements;
    }

    private boolean isAllLeads(int placement, BitSet except) {
        for (int cell : geometry.cellsOf[placement]) {
            if (strength[cell] == 0 && !except.get(cell)) {
                return false;
            }
        }
        return true;
    }

    /** Each cell that is pinned on one wreck may narrow down another. */
    private void settle() {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Sinking sinking : doubtful) {
                changed |= narrow(sinking);
                if (!sinking.isNamed) {
                    guessType(sinking);
                }
            }
            doubtful.removeIf(sinking -> sinking.placements.size() <= 1);
        }
        int kept = 0;
        for (int lead = 0; lead < leadCount; lead++) {
            if (strength[leads[lead]] > 0) {
                leads[kept++] = leads[lead];
            }
        }
        leadCount = kept;
    }

    private boolean narrow(Sinking sinking) {
        for (int placement : sinking.placements) {
            for (int cell : geometry.cellsOf[placement]) {
                strength[cell] = Math.signum(strength[cell]);
            }
        }
        sinking.placements.removeIf(placement -> !isAllLeads(placement, sinking.cleared));
        boolean changed = false;
        // By cell: the size of ship that it was last weighed for. Another of that size would give the same.
        int[] weighedFor = new int[geometry.cells];
        for (int placement : sinking.placements) {
            for (int cell : geometry.cellsOf[placement]) {
                if (strength[cell] > 0 && weighedFor[cell] != geometry.cellsOf[placement].length) {
                    weighedFor[cell] = geometry.cellsOf[placement].length;
                    float missing = 0;
                    float all = 0;
                    for (int other : sinking.placements) {
                        float weight = (float) Math.pow(
                                PER_HIT,
                                Math.min(12, geometry.cellsOf[other].length - geometry.cellsOf[placement].length));
                        missing += geometry.covers(other, cell) ? 0 : weight;
                        all += weight;
                    }
                    strength[cell] = missing / all;
                    if (missing == 0) {
                        sinking.cleared.set(cell);
                        clear(cell);
                        changed = true;
                    }
                }
            }
        }
        return changed;
    }

    private void clear(int wreck) {
        density.block(wreck);
        for (int beside : geometry.margin[wreck]) {
            open[beside] = Math.min(open[beside], FUTILE);
        }
    }
}
