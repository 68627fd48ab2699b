package battleship.solver.odds;

import battleship.solver.odds.Annealer.Choices;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Dice;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Moves one ship at a time (Gibbs sampling) through layouts that may have faults: ships too close, or quotas missed. Only
 * the faultless ones are counted, and they are all equally likely.
 *
 * <p>At first each fault makes a layout rarer by a factor, which is lowered in stages until faultless ones are common.
 * What each stage loses gives their number. A chain that stayed so cold would keep to one way of meeting the quotas, so it
 * then samples a mixture of the stages, and warms up and cools again as it goes.
 */
final class Chain {
    /** What each stage multiplies the factor by. */
    private static final double COOLING = 0.8;

    /** The share of faultless layouts at which it stops cooling. */
    private static final double ENOUGH = 0.6;

    /** The work is cut into so many parts. Each stage takes one, and the mixture has the rest. */
    private static final int PARTS = 150;

    private static final double COLDEST = 0.002;

    /** More faults than this are no rarer. */
    private static final int MOST_FAULTS = 999;

    private static final int MANY_CHOICES = 5000;

    private final Annealer annealer;
    private final int cells;
    private final Dice dice;

    /** For each cell, the ships' cells that are too close to it; then for each quota, what each share would add to its error. */
    private final int[] costs;

    private final int[] given;

    /** By ship: its choice. */
    private final int[] layout;

    /** By choice, for the ship that is moving. */
    private final int[] added;

    private final double[] weights;

    /** By a number of faults. */
    private final double[] rarity = new double[MOST_FAULTS + 1];

    /** By slot: how often it was in a faultless layout. */
    private final double[] seen;

    private double faultless;
    private int faults;
    private int moving;

    Chain(Annealer annealer, int seed) {
        Memory.claim(20L * annealer.slots.typeOf.length);
        this.annealer = annealer;
        cells = annealer.slots.geometry.cells;
        dice = new Dice(new SplittableRandom(seed));
        costs = new int[annealer.quotaOf.length];
        given = new int[annealer.quotas.size()];
        for (int at = 0; at < given.length; at++) {
            give(at, 0);
            faults += annealer.quotas.get(at).least;
        }
        layout = new int[annealer.choices.length];
        added = new int[annealer.slots.mostOfAType()];
        weights = new double[added.length];
        seen = new double[annealer.slots.typeOf.length];
    }

    /** Weighs about so many placements. */
    Tally run(double work) {
        double layouts = 1 / annealer.twinOrders;
        double perMove = 0;
        for (int ship = 0; ship < layout.length && layouts > 0; ship++) {
            Choices choices = annealer.choices[ship];
            layout[ship] = dice.below(choices.slot.length);
            shift(ship, 1);
            perMove += (choices.slot.length + 30.0) * (choices.terms.length + 3) / 8 / layout.length;
            layouts *= choices.slot.length;
        }
        int moves = (int) (work / PARTS / perMove);
        if (layouts == 0 || moves == 0) {
            return new Tally(seen, 0, 0);
        }
        int stages = cool(moves);
        faultless = 0;
        Arrays.fill(seen, 0);
        for (int move = moves * (PARTS - stages); move > 0; move--) {
            move();
        }
        Arrays.setAll(seen, slot -> seen[slot] / Math.max(faultless, Double.MIN_NORMAL));
        // Each stage weighs as much in the mixture as all the layouts do, faulty or not.
        layouts *= stages * faultless / moves / (PARTS - stages) / rarity[0];
        return new Tally(seen, faultless, layouts);
    }

    /** After a run that found layouts: makes so many more moves, and gives the ships' slots then, unless they have a fault. */
    Optional<int[]> after(int moves) {
        for (int move = 0; move < moves; move++) {
            move();
        }
        int[] slots = new int[layout.length];
        Arrays.setAll(slots, ship -> annealer.choices[ship].slot[layout[ship]]);
        return faults == 0 ? Optional.of(slots) : Optional.empty();
    }

    /** Goes through the stages, says how many there were, and leaves their mixture in {@link #rarity}. */
    private int cool(int moves) {
        double[] mixture = new double[rarity.length];
        // What all the layouts weigh at this stage, as a share of what they weighed at the first.
        double kept = 1;
        int stages = 0;
        for (double factor = 1; faultless < ENOUGH * moves && factor > COLDEST; factor *= COOLING, stages++) {
            double power = 1;
            for (int count = 0; count < rarity.length; count++) {
                rarity[count] = power / kept;
                mixture[count] += rarity[count];
                power = Math.max(1e-200, power * factor);
            }
            faultless = 0;
            double sum = 0;
            for (int move = 0; move < moves; move++) {
                move();
                sum += Math.pow(COOLING, faults);
            }
            kept = Math.max(1e-200, kept * sum / moves);
        }
        System.arraycopy(mixture, 0, rarity, 0, mixture.length);
        return stages;
    }

    private void move() {
        moving = (moving + 1) % layout.length;
        Choices choices = annealer.choices[moving];
        int count = choices.slot.length;
        if (moving == 0 || count > MANY_CHOICES) {
            Checkpoint.pass();
        }
        shift(moving, -1);
        Arrays.fill(added, 0, count, faults);
        for (int[] row : choices.terms) {
            for (int at = 0; at < count; at++) {
                added[at] += costs[row[at]];
            }
        }
        double total = 0;
        boolean any = false;
        for (int at = 0; at < count; at++) {
            total += choices.prior[at] * rarity[Math.min(MOST_FAULTS, added[at])];
            weights[at] = total;
            any |= added[at] == 0;
        }
        if (any) {
            credit(choices, rarity[0] / total);
        }
        int found = Arrays.binarySearch(weights, 0, count, dice.fraction() * total);
        layout[moving] = found < 0 ? -1 - found : found;
        shift(moving, 1);
    }

    /** Every faultless choice counts by its chance, whichever is drawn. */
    private void credit(Choices choices, double each) {
        double found = 0;
        for (int at = 0; at < choices.slot.length; at++) {
            double chance = added[at] == 0 ? choices.prior[at] * each : 0;
            seen[choices.slot[at]] += chance;
            found += chance;
        }
        for (int other = 0; other < layout.length; other++) {
            seen[annealer.choices[other].slot[layout[other]]] += other == moving ? 0 : found;
        }
        faultless += found;
    }

    /** Puts a ship on the board, or with -1 takes it off. */
    private void shift(int ship, int sign) {
        int[][] terms = annealer.choices[ship].terms;
        int at = layout[ship];
        faults += sign > 0 ? cost(terms, at) : 0;
        for (int[] row : terms) {
            int term = row[at];
            if (term > cells) {
                int quota = annealer.quotaOf[term];
                give(quota, sign * (term - annealer.firstCost[quota] + 1));
            } else if (term > 0) {
                costs[term] += sign;
                for (int near : annealer.slots.geometry.margin[term - 1]) {
                    costs[near + 1] += sign;
                }
            }
        }
        faults -= sign < 0 ? cost(terms, at) : 0;
    }

    private int cost(int[][] terms, int at) {
        int cost = 0;
        for (int[] row : terms) {
            cost += costs[row[at]];
        }
        return cost;
    }

    private void give(int at, int share) {
        Quota quota = annealer.quotas.get(at);
        given[at] += share;
        for (int more = 1; more <= quota.most; more++) {
            costs[annealer.firstCost[at] + more - 1] = quota.error(given[at] + more) - quota.error(given[at]);
        }
    }
}
