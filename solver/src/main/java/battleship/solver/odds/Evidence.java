package battleship.solver.odds;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Disclosure;
import battleship.rules.Result;
import battleship.rules.game.Clue;
import battleship.rules.game.Scan;
import battleship.solver.geometry.Cost;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * What has been said about one fleet. Each answer rules out placements on its own, in the order it came: a sunk ship
 * covers the sinking cell and only earlier hits, and a ship afloat is not all hits. A layout then agrees with every
 * answer exactly when its placements are possible and cover every hit.
 *
 * <p>A volley's total does not say which cells were hit, and nor does a scan's contact. They set {@link Quota}s, which a
 * layout must meet as well.
 */
public final class Evidence {
    public final Slots slots;

    /** The placements that no answer rules out. */
    public final long[] possible;

    /** By cell: whether it was fired on and is not known to have missed, so that a ship there has been hit. */
    public final boolean[] hit;

    final List<Quota> quotas = new ArrayList<>();

    /** The cells of the single shots that hit. */
    final int[] hits;

    int hitCount;

    private final long[] none;
    private final boolean tellsSinkings;
    private boolean hasTotals;

    public Evidence(Geometry geometry) {
        slots = geometry.slots();
        Memory.claim(2L * Long.BYTES * slots.words + 8L * geometry.cells);
        possible = slots.all.clone();
        none = new long[slots.words];
        hit = new boolean[geometry.cells];
        hits = new int[geometry.cells];
        tellsSinkings = geometry.rules.disclosure() != Disclosure.UNTOLD;
    }

    /** It shares the other's arrays, so it is told nothing more. */
    private Evidence(Evidence other, long[] possible) {
        this.possible = possible;
        slots = other.slots;
        none = other.none;
        hit = other.hit;
        hits = other.hits;
        hitCount = other.hitCount;
        tellsSinkings = other.tellsSinkings;
        hasTotals = other.hasTotals;
        other.quotas.stream().filter(quota -> !quota.isContact).forEach(quotas::add);
    }

    public static Evidence of(Geometry geometry, List<Clue> clues) {
        Evidence evidence = new Evidence(geometry);
        clues.forEach(evidence::told);
        return evidence;
    }

    /** The most that the quotas of these answers can take: a set of slots for each hit that a ship could give to each. */
    static long bytes(Cost cost, List<Clue> clues) {
        long sets = 0;
        for (Clue clue : clues) {
            // A contact has one set, and may give each placement one more term in the annealer.
            sets += clue.scan().map(Scan::echo).equals(Optional.of(Scan.Echo.CONTACT)) ? 1 + Integer.SIZE : 0;
            for (Result result : clue.cells().size() > 1 ? List.of(Result.HIT, Result.SUNK) : List.<Result>of()) {
                long named = 0;
                long unnamed = 0;
                for (Answer answer : clue.hits()) {
                    named += answer.result() == result && answer.ship().isPresent() ? 1 : 0;
                    unnamed += answer.result() == result && answer.ship().isEmpty() ? 1 : 0;
                }
                sets += named + unnamed * Math.min(named, cost.ships.size()) + (unnamed > 0 ? named + unnamed : 0);
            }
        }
        return sets * cost.slots / Byte.SIZE;
    }

    public boolean hasTotals() {
        return hasTotals;
    }

    /** For each contact that no later hit explains: the placements that would. */
    public List<long[]> contacts() {
        List<long[]> contacts = new ArrayList<>();
        for (Quota quota : quotas) {
            if (quota.isContact) {
                contacts.add(quota.above[0]);
            }
        }
        return contacts;
    }

    /** The position as it is now, had no scan made contact. */
    public Evidence withoutContacts() {
        return quotas.isEmpty() ? this : new Evidence(this, possible);
    }

    /** The same, with these placements ruled out. */
    Evidence without(long[] placements) {
        Evidence fewer = new Evidence(this, possible.clone());
        Slots.remove(fewer.possible, placements);
        return fewer;
    }

    public void told(Clue clue) {
        Geometry geometry = slots.geometry;
        if (clue.scan().isPresent()) {
            scanned(clue.scan().get());
            return;
        }
        if (clue.cells().size() == 1 || clue.hits().isEmpty()) {
            clue.cells()
                    .forEach(cell ->
                            told(geometry.index(cell), clue.answer().result(), geometry.typeNamedIn(clue.answer())));
            return;
        }
        int[] struck = new int[slots.typeOf.length];
        for (Cell cell : clue.cells()) {
            hit[geometry.index(cell)] = true;
            for (int placement : geometry.over[geometry.index(cell)]) {
                struck[slots.slot(placement)]++;
            }
        }
        hasTotals = true;
        setQuotas(clue, Result.HIT, struck);
        setQuotas(clue, Result.SUNK, struck);
    }

    /** A scan finds only the cells of ships that have not been hit. */
    private void scanned(Scan scan) {
        int[] cells = scan.cells().stream()
                .mapToInt(slots.geometry::index)
                .filter(cell -> !hit[cell])
                .toArray();
        if (scan.echo() == Scan.Echo.CLEAR) {
            Arrays.stream(cells).forEach(cell -> Slots.remove(possible, slots.over[cell]));
        } else {
            quotas.add(Quota.contact(cells, slots, none));
        }
    }

    /** Takes the answer for a new cell. The type is -1 where no ship was named. */
    public void told(int cell, Result result, int type) {
        long[] over = slots.over[cell];
        if (result == Result.MISS) {
            Slots.remove(possible, over);
            return;
        }
        hit[cell] = true;
        hits[hitCount++] = cell;
        if (!quotas.isEmpty()) {
            quotas.removeIf(quota -> Arrays.stream(quota.scanned).anyMatch(scanned -> scanned == cell));
        }
        for (int word = 0; word < possible.length; word++) {
            possible[word] &= over[word] | ~slots.near[cell][word];
            for (long bits = possible[word] & over[word]; bits != 0; bits &= bits - 1) {
                int slot = word * 64 + Long.numberOfTrailingZeros(bits);
                if (sinks(slot) != (result == Result.SUNK) || (type >= 0 && slots.typeOf[slot] != type)) {
                    possible[word] &= ~(1L << slot);
                }
            }
        }
    }

    /** The cells of a placement that have not been hit. */
    public int intact(int slot) {
        int intact = 0;
        for (int cell : slots.cellsOf[slot]) {
            intact += hit[cell] ? 0 : 1;
        }
        return intact;
    }

    /** Whether a hit that has just been taken would be answered as a sinking. */
    private boolean sinks(int slot) {
        return tellsSinkings && intact(slot) == 0;
    }

    /** One for each type that the answers with this result name, and one for the whole fleet if any of them names none. */
    private void setQuotas(Clue clue, Result result, int[] struck) {
        int[] named = new int[slots.geometry.counts.length];
        int all = 0;
        int unnamed = 0;
        for (Answer answer : clue.hits()) {
            int type = slots.geometry.typeNamedIn(answer);
            if (answer.result() == result) {
                all++;
                if (type < 0) {
                    unnamed++;
                } else {
                    named[type]++;
                }
            }
        }
        Quota fleet = new Quota(all, all, none);
        for (int type = 0; type < named.length; type++) {
            Checkpoint.pass();
            Quota own = new Quota(named[type], named[type] + unnamed, none);
            for (int slot = slots.firstWord[type] * 64; slot < slots.firstWord[type + 1] * 64; slot++) {
                int sinking = struck[slot] > 0 && sinks(slot) ? 1 : 0;
                int share = result == Result.SUNK ? sinking : struck[slot] - sinking;
                if (share > own.most || (share < own.least && slots.geometry.counts[type] == 1)) {
                    possible[slot >> 6] &= ~(1L << slot);
                } else if (share > 0) {
                    own.give(slot, own.least > 0 ? share : 0);
                    fleet.give(slot, unnamed > 0 ? share : 0);
                }
            }
            if (own.least > 0) {
                quotas.add(own);
            }
        }
        if (unnamed > 0) {
            quotas.add(fleet);
        }
    }

    /** The quotas, and one more for each hit, which some ship must cover. */
    List<Quota> quotasAndHits() {
        List<Quota> all = new ArrayList<>(quotas);
        for (int at = 0; at < hitCount; at++) {
            Quota covered = new Quota(1, 1, none);
            covered.above[0] = slots.over[hits[at]];
            all.add(covered);
        }
        return all;
    }

    /** The slots of a type's possible placements. */
    public int[] possible(int type) {
        int[] listed = new int[slots.count(possible, type)];
        slots.list(possible, type, listed);
        return listed;
    }
}
