package battleship.solver.expert;

import battleship.rules.Weapon;
import battleship.solver.aim.Worth;
import battleship.solver.geometry.Footprint;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.odds.Evidence;
import java.util.Arrays;
import java.util.List;

/**
 * The plain shots that a use of a weapon would make needless. Each hit is one, and so is a miss that the chase of a wounded
 * ship would have made anyway. The rest is search: the placements of free ships that it tests, beside those that the best
 * plain shot would. A scan saves its search only if it comes back clear, since after a contact the cells must still be tried.
 */
final class ShotsSaved implements Worth {
    /**
     * What a strike or a torpedo counts of its search, beside its hits. It was tuned in duels on arsenal, where hits also
     * sink the ships that carry the opponent's weapons.
     */
    private static final double SEARCH_BY_FIRE = 0.55;

    /** The search lasts until the smallest ship is found, so a placement counts for less by this power of its size. */
    private static final double BY_SIZE = 2;

    private final Evidence evidence;

    /** By slot. */
    private final float[] chance;

    /** By slot: what testing it does for the search. */
    private final float[] search;

    /** By slot: its type, or one more for all the placements that a hit or a contact calls for. */
    private final int[] group;

    /** By cell: the chance of a free ship. */
    private final float[] free;

    /** By cell: about the chance that a chase will fire on it. */
    private final float[] chased;

    /** The placements that the use being weighed has yet to reach. */
    private final long[] untested;

    private final long[] believed;

    /** By group: the ships to expect among the placements that it has reached. */
    private final double[] reached;

    ShotsSaved(Evidence evidence, Beliefs beliefs) {
        this.evidence = evidence;
        Geometry geometry = evidence.slots.geometry;
        chance = new float[evidence.slots.typeOf.length];
        search = new float[chance.length];
        group = new int[chance.length];
        free = new float[geometry.cells];
        chased = new float[geometry.cells];
        untested = new long[evidence.slots.words];
        believed = new long[untested.length];
        reached = new double[geometry.types.size() + 1];
        List<long[]> contacts = evidence.contacts();
        float[] searchAt = new float[geometry.cells];
        double freeShips = 0;
        for (int at = 0; at < beliefs.size; at++) {
            int slot = beliefs.slots[at];
            int[] cells = evidence.slots.cellsOf[slot];
            boolean isFree = evidence.intact(slot) == cells.length;
            believed[slot >> 6] |= 1L << slot;
            chance[slot] = beliefs.chances[at];
            search[slot] = isFree ? (float) (chance[slot] / Math.pow(cells.length, BY_SIZE)) : 0;
            group[slot] = isFree ? evidence.slots.typeOf[slot] : geometry.types.size();
            for (long[] contact : contacts) {
                group[slot] = Slots.holds(contact, slot) ? geometry.types.size() : group[slot];
            }
            freeShips += isFree ? chance[slot] : 0;
            for (int cell : cells) {
                (isFree ? free : chased)[cell] += chance[slot];
                searchAt[cell] += search[slot];
            }
        }
        float best = Float.MIN_NORMAL;
        for (int cell = 0; cell < chased.length; cell++) {
            best = Math.max(best, searchAt[cell]);
            chased[cell] *= 2 - chased[cell];
        }
        for (int slot = 0; slot < search.length; slot++) {
            search[slot] *= (float) (Math.min(1, freeShips) / best);
        }
    }

    @Override
    public double of(Footprint aim) {
        Weapon.Kind kind = aim.use.weapon().kind();
        System.arraycopy(believed, 0, untested, 0, untested.length);
        Arrays.fill(reached, 0);
        double saved = 0;
        for (int cell : aim.cells) {
            if (!evidence.hit[cell]) {
                double reach = kind == Weapon.Kind.TORPEDO ? clear() : 1;
                double searched = (1 - chased[cell]) * test(cell);
                saved += kind == Weapon.Kind.SCAN
                        ? searched
                        : reach * (SEARCH_BY_FIRE * searched + chased[cell] + (1 - chased[cell]) * free[cell]);
            }
        }
        return kind == Weapon.Kind.SCAN ? saved * clear() : saved;
    }

    /** Reaches the placements over a cell, and gives what the new ones do for the search. */
    private double test(int cell) {
        long[] over = evidence.slots.over[cell];
        double searched = 0;
        for (int word = 0; word < over.length; word++) {
            for (long bits = untested[word] & over[word]; bits != 0; bits &= bits - 1) {
                int slot = word * 64 + Long.numberOfTrailingZeros(bits);
                searched += search[slot];
                reached[group[slot]] += chance[slot];
            }
            untested[word] &= ~over[word];
        }
        return searched;
    }

    /** About the chance that no ship is on the cells so far. */
    private double clear() {
        double clear = 1;
        for (double ships : reached) {
            clear *= Math.max(0, 1 - ships);
        }
        return clear;
    }
}
