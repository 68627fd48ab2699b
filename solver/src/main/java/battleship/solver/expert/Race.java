package battleship.solver.expert;

import static java.util.Comparator.comparingDouble;

import battleship.rules.Turn;
import battleship.solver.expert.Candidates.Candidate;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A shot in a race, where a miss hands the next player what it has told. The contest for one wounded ship is played
 * out over its placements, for the best lead in points. When whoever fires at it next would lose by that, it is left.
 */
final class Race {
    /** A set of placements is the bits of a long. */
    private static final int MOST_PLACEMENTS = 64;

    /** The search for the last ship is played out too, once it has so few placements. */
    private static final int MOST_OF_THE_LAST = 12;

    private static final int MOST_TRIED = 4;
    private static final int MOST_POSITIONS = 3000;

    /** In points: what it is worth to have the turn when there is nothing to do but search. */
    private static final double TURN = 0.1;

    private final List<Candidate> placements;
    private final boolean isLastShip;

    /** By cell: the placements that it would hit, or 0 once it has been fired on. */
    private final long[] hits;

    private final int[] cells;

    /** 1 where a hit keeps the turn, and otherwise -1. */
    private final int afterHit;

    private final Map<Long, Double> known = new HashMap<>();
    private long hitKey;
    private int choice = -1;

    private Race(Geometry geometry, List<Candidate> all, boolean isLastShip) {
        this.isLastShip = isLastShip;
        placements = all.stream()
                .sorted(comparingDouble(candidate -> -candidate.chance))
                .limit(MOST_PLACEMENTS)
                .toList();
        hits = new long[geometry.cells];
        for (int at = 0; at < placements.size(); at++) {
            for (int cell : placements.get(at).intact) {
                hits[cell] |= 1L << at;
            }
        }
        cells = IntStream.range(0, hits.length).filter(cell -> hits[cell] != 0).toArray();
        afterHit = geometry.rules.turn() == Turn.AGAIN_AFTER_HIT ? 1 : -1;
    }

    static int aim(Candidates candidates) {
        List<Candidate> all = candidates.placements;
        List<Candidate> free = all.stream().filter(Candidate::isFree).toList();
        boolean isLastShip = all.size() <= MOST_OF_THE_LAST
                && Math.round(all.stream()
                                .mapToDouble(candidate -> candidate.chance)
                                .sum())
                        == 1;
        int best = isLastShip ? -1 : candidates.likeliest(free);
        double lead = best < 0 ? Double.NEGATIVE_INFINITY : TURN;
        for (List<Candidate> ship : isLastShip ? Set.of(all) : woundedShips(all)) {
            Race race = new Race(candidates.geometry, ship, isLastShip);
            double contested = race.bestShot(-1L >>> (Long.SIZE - race.placements.size()));
            if (contested > lead) {
                lead = contested;
                best = race.choice;
            }
        }
        return best;
    }

    /** The placements over each hit. Hits that have the same ones are one ship. */
    private static Set<List<Candidate>> woundedShips(List<Candidate> all) {
        Map<Integer, List<Candidate>> byHit = new LinkedHashMap<>();
        for (Candidate candidate : all) {
            for (int cell : candidate.isFree() ? new int[0] : candidate.cells) {
                if (Arrays.binarySearch(candidate.intact, cell) < 0) {
                    byHit.computeIfAbsent(cell, first -> new ArrayList<>()).add(candidate);
                }
            }
        }
        return new LinkedHashSet<>(byHit.values());
    }

    /** The lead of the player whose turn it is, who may look for another ship instead, if there is one. */
    private double lead(long live) {
        long key = 31 * hitKey + live;
        Double lead = known.get(key);
        if (lead == null) {
            lead = known.size() < MOST_POSITIONS ? bestShot(live) : TURN;
            lead = isLastShip ? lead : Math.max(TURN, lead);
            known.put(key, lead);
        }
        return lead;
    }

    /** Gives the lead, and leaves the shot in {@link #choice}. */
    private double bestShot(long live) {
        double[] chances = new double[cells.length];
        Arrays.setAll(chances, at -> chance(hits[cells[at]] & live));
        double most = Double.NEGATIVE_INFINITY;
        int best = -1;
        for (int tried = 0; tried < MOST_TRIED; tried++) {
            int likeliest = 0;
            for (int at = 1; at < chances.length; at++) {
                likeliest = chances[at] > chances[likeliest] ? at : likeliest;
            }
            if (chances[likeliest] == 0) {
                break;
            }
            chances[likeliest] = 0;
            int cell = cells[likeliest];
            double lead = leadAfter(cell, live);
            if (lead > most) {
                most = lead;
                best = cell;
            }
            if (afterHit > 0 && (live & ~hits[cell]) == 0) {
                break;
            }
        }
        choice = best;
        return most;
    }

    private double leadAfter(int cell, long live) {
        long struck = hits[cell];
        long missed = live & ~struck;
        double lead = missed == 0 ? 0 : -chance(missed) * lead(missed);
        long mark = new SplittableRandom(cell).nextLong();
        hits[cell] = 0;
        hitKey += mark;
        long afloat = 0;
        for (int other : cells) {
            afloat |= hits[other] & struck & live;
        }
        lead += chance(live & struck & ~afloat) * (isLastShip ? 1 : 1 + afterHit * TURN);
        lead += afloat == 0 ? 0 : chance(afloat) * (1 + afterHit * lead(afloat));
        hitKey -= mark;
        hits[cell] = struck;
        return lead / chance(live);
    }

    private double chance(long set) {
        double chance = 0;
        for (long bits = set; bits != 0; bits &= bits - 1) {
            chance += placements.get(Long.numberOfTrailingZeros(bits)).chance;
        }
        return chance;
    }
}
