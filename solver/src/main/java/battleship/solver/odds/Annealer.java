package battleship.solver.odds;

import battleship.solver.geometry.Cost;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Samples the layouts that fit some totals, where a random branch of the count would almost never meet them all. It moves
 * one ship at a time (Gibbs sampling) through layouts that may have faults: ships too close, or quotas missed. Each
 * fault makes a layout rarer by a factor, which is lowered until faultless ones are common. Only those are counted,
 * and they are all equally likely. What each lowering loses gives their number.
 */
public final class Annealer {
    /** What a stage multiplies the factor by, until it is cold enough. The stages after that only sample. */
    private static final double COOLING = 0.9;

    private static final double COLDEST = 0.01;
    private static final int STAGES = 120;

    /** The share of faultless layouts at which it stops cooling. Any colder, and it would keep to one way of meeting the quotas. */
    private static final double ENOUGH = 0.1;

    /** A placement with so many more faults than the best is never taken. */
    private static final int HOPELESS = 64;

    private final Slots slots;
    private final Geometry geometry;
    private final List<Quota> quotas;
    private final float[] habits;
    private final RandomGenerator random = new SplittableRandom(1);

    /** By type: its possible slots. */
    private final int[][] choices;

    /** By slot: the places in {@link #costs} that add up to the faults it would bring. */
    private final int[][] terms;

    /** For each cell, the ships' cells that are too close to it; then for each quota, what each share would add to its error. */
    private final int[] costs;

    /** By quota: where its costs start. */
    private final int[] firstCost;

    /** By place in {@link #costs}. */
    private final int[] quotaOf;

    private final int[] given;

    /** By ship: its slot. */
    private final int[] layout;

    /** By choice, for the ship that is moving. */
    private final int[] added;

    private final double[] weights;

    /** By a number of faults: the factor for so many. */
    private final double[] rarity = new double[HOPELESS + 1];

    /** By slot: how often it was in a faultless layout. */
    private final double[] seen;

    private double faultless;
    private double layouts;
    private int faults;

    /** The habits weigh each slot, and are 1 for a placer who has none. */
    public Annealer(Evidence evidence, float[] habits) {
        Memory.claim(bytes(evidence.slots.geometry.cost));
        this.habits = habits;
        slots = evidence.slots;
        geometry = slots.geometry;
        quotas = evidence.quotasAndHits();
        choices = new int[geometry.counts.length][];
        Arrays.setAll(choices, evidence::possible);
        firstCost = new int[quotas.size() + 1];
        firstCost[0] = geometry.cells;
        for (int at = 0; at < quotas.size(); at++) {
            firstCost[at + 1] = firstCost[at] + quotas.get(at).most;
        }
        costs = new int[firstCost[quotas.size()]];
        quotaOf = new int[costs.length];
        given = new int[quotas.size()];
        for (int at = 0; at < given.length; at++) {
            Arrays.fill(quotaOf, firstCost[at], firstCost[at + 1], at);
            give(at, 0);
            faults += quotas.get(at).least;
        }
        terms = new int[slots.typeOf.length][];
        layout = new int[geometry.rules.fleet().size()];
        added = new int[slots.mostOfAType()];
        weights = new double[added.length];
        seen = new double[terms.length];
    }

    /** A placement has a term for each of its cells, and at most one more for the volley that the cell was in. */
    static long bytes(Cost cost) {
        return 60L * cost.slots + 8 * cost.covered;
    }

    /** By slot: its chance, after weighing about so many placements. Nothing, if no layout was found. */
    public Optional<double[]> chances(int work) {
        int perSweep = start();
        if (perSweep == 0) {
            return Optional.empty();
        }
        int steps = Math.max(1, work / STAGES * layout.length / perSweep);
        double factor = 1;
        double before = 0;
        int stagesSince = 0;
        for (int stage = 0; stage < STAGES; stage++) {
            Checkpoint.pass();
            setRarity(factor);
            double kept = 0;
            for (int step = 0; step < steps; step++) {
                move(random.nextInt(layout.length));
                kept += Math.pow(COOLING, faults);
            }
            stagesSince++;
            if (stagesSince == 1 && stage < STAGES - 1 && factor > COLDEST && faultless - before < ENOUGH * steps) {
                layouts *= kept / steps;
                factor *= COOLING;
                before = faultless;
                stagesSince = 0;
            }
        }
        layouts *= (faultless - before) / steps / stagesSince;
        Arrays.setAll(seen, slot -> seen[slot] / faultless);
        return faultless > 0 ? Optional.of(seen) : Optional.empty();
    }

    /** Nothing, if no layout was found. */
    static Optional<Odds> estimate(Evidence evidence, int work) {
        float[] habits = new float[evidence.slots.typeOf.length];
        Arrays.fill(habits, 1);
        Annealer annealer = new Annealer(evidence, habits);
        return annealer.chances(work).map(annealer::odds);
    }

    private Odds odds(double[] chances) {
        // The counts are whole numbers, so too few layouts would round the chances.
        double count = Math.max(100, layouts);
        double[] byCell = new double[geometry.cells];
        for (int slot = 0; slot < chances.length; slot++) {
            for (int cell : slots.cellsOf[slot]) {
                byCell[cell] = Math.min(count, byCell[cell] + count * chances[slot]);
            }
        }
        return Odds.estimated(count, byCell);
    }

    /** Puts each ship anywhere. Gives the placements that moving them all would weigh, or 0 if one has none. */
    private int start() {
        int ship = 0;
        int placements = 0;
        layouts = 1;
        for (int type = 0; type < choices.length; type++) {
            if (choices[type].length == 0) {
                return 0;
            }
            for (int slot : choices[type]) {
                Checkpoint.passNowAndThen(slot);
                terms[slot] = termsOf(slot);
            }
            for (int twin = 1; twin <= geometry.counts[type]; twin++) {
                layout[ship] = choices[type][random.nextInt(choices[type].length)];
                faults += cost(layout[ship]);
                shift(layout[ship++], 1);
                placements += choices[type].length + 16;
                layouts *= (double) choices[type].length / twin;
            }
        }
        return placements;
    }

    private int[] termsOf(int slot) {
        int count = slots.cellsOf[slot].length;
        int[] found = Arrays.copyOf(slots.cellsOf[slot], count + given.length);
        for (int at = 0; at < given.length; at++) {
            int share = quotas.get(at).share(slot);
            if (share > 0) {
                found[count++] = firstCost[at] + share - 1;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private void setRarity(double factor) {
        rarity[0] = 1;
        for (int count = 1; count < HOPELESS; count++) {
            rarity[count] = rarity[count - 1] * factor;
        }
    }

    private void move(int ship) {
        int[] choice = choices[slots.typeOf[layout[ship]]];
        shift(layout[ship], -1);
        faults -= cost(layout[ship]);
        int fewest = Integer.MAX_VALUE;
        for (int at = 0; at < choice.length; at++) {
            added[at] = cost(choice[at]);
            fewest = Math.min(fewest, added[at]);
        }
        double total = 0;
        for (int at = 0; at < choice.length; at++) {
            total += habits[choice[at]] * rarity[Math.min(HOPELESS, added[at] - fewest)];
            weights[at] = total;
        }
        if (faults + fewest == 0) {
            credit(ship, choice, total);
        }
        double drawn = random.nextDouble() * total;
        int picked = 0;
        while (weights[picked] < drawn) {
            picked++;
        }
        layout[ship] = choice[picked];
        faults += added[picked];
        shift(layout[ship], 1);
    }

    /** Every faultless choice counts by its chance, whichever is drawn. */
    private void credit(int ship, int[] choice, double total) {
        double found = 0;
        for (int at = 0; at < choice.length; at++) {
            if (faults + added[at] == 0) {
                seen[choice[at]] += habits[choice[at]] / total;
                found += habits[choice[at]] / total;
            }
        }
        for (int other = 0; other < layout.length; other++) {
            seen[layout[other]] += other == ship ? 0 : found;
        }
        faultless += found;
    }

    private int cost(int slot) {
        int cost = 0;
        for (int term : terms[slot]) {
            cost += costs[term];
        }
        return cost;
    }

    /** Puts a ship on the board, or with -1 takes it off. */
    private void shift(int slot, int sign) {
        for (int term : terms[slot]) {
            if (term < geometry.cells) {
                costs[term] += sign;
                for (int near : geometry.margin[term]) {
                    costs[near] += sign;
                }
            } else {
                give(quotaOf[term], sign * (term - firstCost[quotaOf[term]] + 1));
            }
        }
    }

    private void give(int at, int share) {
        Quota quota = quotas.get(at);
        given[at] += share;
        for (int more = 1; more <= quota.most; more++) {
            costs[firstCost[at] + more - 1] = quota.error(given[at] + more) - quota.error(given[at]);
        }
    }
}
