package battleship.solver.aim;

import battleship.rules.Result;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * What the answers say about one fleet, updated shot by shot. A <em>lead</em> is a hit that may be on a ship still
 * afloat. Where ships touch, a sinking can leave that in doubt, so a lead has a strength from 0 to 1.
 */
public final class Tracker {
    /** The strength left to an anonymous hit once a sinking could account for it. */
    private static final float SPENT = 0.02f;

    private static final BitSet NO_CELLS = new BitSet();

    final Geometry geometry;
    final Density density;

    /** By type. */
    final int[] afloat;

    /** By cell: 1 while it is worth a shot, then 0. */
    final float[] open;

    /** By cell. */
    final float[] strength;

    /** By cell: whether the answer named the ship. */
    final boolean[] named;

    final int[] leads;
    int leadCount;

    private final Density blank;
    private final List<Sinking> doubtful = new ArrayList<>();

    /** A ship has sunk in one of these placements. The cells that they all cover are already cleared. */
    private record Sinking(List<Integer> placements, BitSet cleared) {}

    Tracker(Geometry geometry) {
        this.geometry = geometry;
        density = new Density(geometry);
        blank = new Density(geometry);
        afloat = new int[geometry.counts.length];
        open = new float[geometry.cells];
        strength = new float[geometry.cells];
        named = new boolean[geometry.cells];
        leads = new int[geometry.cells];
        reset();
    }

    void reset() {
        density.copy(blank);
        System.arraycopy(geometry.counts, 0, afloat, 0, afloat.length);
        Arrays.fill(open, 1);
        Arrays.fill(strength, 0);
        Arrays.fill(named, false);
        leadCount = 0;
        doubtful.clear();
    }

    public boolean isOpen(int cell) {
        return open[cell] > 0;
    }

    /** Whether a ship is probably wounded. */
    public boolean isChasing() {
        for (int lead = 0; lead < leadCount; lead++) {
            if (strength[leads[lead]] > 0.5f) {
                return true;
            }
        }
        return false;
    }

    /** The cells of the ships that are not known to be sunk. */
    public int cellsAfloat() {
        int cells = 0;
        for (int type = 0; type < afloat.length; type++) {
            cells += afloat[type] * geometry.sizes[type];
        }
        return cells;
    }

    /** Takes an answer. The type is -1 where no ship was named. */
    void told(int cell, Result result, int type) {
        open[cell] = 0;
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
            afloat[type]--;
            doubtful.add(new Sinking(sunkPlacements(cell, type), new BitSet()));
            if (afloat[type] == 0) {
                density.retire(type);
            }
            settle();
        }
    }

    /** Takes an anonymous hit, which is on this fleet with the given chance. */
    void rumour(int cell, float chance) {
        open[cell] = 0;
        follow(cell, chance);
    }

    /** Takes an anonymous sinking, after its {@link #rumour}. */
    void rumouredSinking(int cell, int type) {
        for (int placement : sunkPlacements(cell, type)) {
            for (int part : geometry.cellsOf[placement]) {
                strength[part] = Math.min(strength[part], SPENT);
            }
        }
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
            if (geometry.typeOf[placement] == type && density.isLive(placement) && isAllLeads(placement, NO_CELLS)) {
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
        for (int placement : sinking.placements) {
            for (int cell : geometry.cellsOf[placement]) {
                if (strength[cell] > 0) {
                    int missing = 0;
                    for (int other : sinking.placements) {
                        missing += geometry.covers(other, cell) ? 0 : 1;
                    }
                    strength[cell] = (float) missing / sinking.placements.size();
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
            open[beside] = 0;
        }
    }
}
