package battleship.solver.aim;

import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Disclosure;
import battleship.rules.Result;
import battleship.rules.game.Clue;
import battleship.rules.game.Mark;
import battleship.rules.game.Scan;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Evidence;
import battleship.solver.odds.Scaling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the answers say about one fleet, updated shot by shot. A <em>lead</em> is a hit that may be on a ship still
 * afloat. Where ships touch, a sinking can leave that in doubt, so a lead has a strength from 0 to 1.
 */
public final class Tracker {
    /** The strength left to an anonymous hit once a sinking could account for it. */
    private static final float SPENT = 0.02f;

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

    /** The cells of each scan that made contact, until a hit explains it. */
    final List<int[]> contacts = new ArrayList<>();

    final boolean tellsSinkings;

    private final Density blank;
    private final Sinkings sinkings;

    /** By cell: a sure hit that is not yet known to be on a wreck. */
    private final boolean[] struck;

    /** Kept only under rules that answer with totals, and are not large. */
    private @Nullable Evidence evidence;

    private int fittedAt;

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
        tellsSinkings = geometry.rules.disclosure() != Disclosure.UNTOLD;
        sinkings = new Sinkings(this);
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
        sinkings.clear();
        contacts.clear();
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
        if (!tellsSinkings && fitted == null) {
            return leadCount > 0
                    && Arrays.stream(geometry.beside[leads[leadCount - 1]]).anyMatch(this::isOpen);
        }
        for (int lead = 0; lead < leadCount; lead++) {
            if (strength[leads[lead]] > 0.5f) {
                return true;
            }
        }
        return false;
    }

    /** The cells of the ships that are not known to be sunk; or where sinkings are untold, those that are not hit. */
    public int cellsAfloat() {
        refit();
        float cells = tellsSinkings || fitted != null ? 0 : -leadCount;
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
        if (!contacts.isEmpty()) {
            contacts.removeIf(contact -> Arrays.stream(contact).anyMatch(scanned -> scanned == cell));
        }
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
            sinkings.add(cell, type);
            dropSpentLeads();
        }
    }

    void scanned(Scan scan) {
        answers++;
        int[] untried = scan.cells().stream()
                .mapToInt(geometry::index)
                .filter(this::isOpen)
                .toArray();
        if (scan.echo() == Scan.Echo.CONTACT) {
            contacts.add(untried);
        } else {
            Arrays.stream(untried).forEach(cell -> told(cell, Result.MISS, -1));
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
                for (int placement : sinkings.placements(cell, geometry.typeNamedIn(answer))) {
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

    private void dropSpentLeads() {
        int kept = 0;
        for (int lead = 0; lead < leadCount; lead++) {
            if (strength[leads[lead]] > 0) {
                leads[kept++] = leads[lead];
            }
        }
        leadCount = kept;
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
}
