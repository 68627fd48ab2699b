package battleship.solver.odds;

import battleship.solver.geometry.Cost;
import battleship.solver.geometry.Slots;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Samples the layouts that fit some answers, where a random branch of the count would almost never meet them all. This
 * is what every {@link Chain} for one position shares: each ship's choices, and the faults that they can bring.
 */
public final class Annealer {
    final Slots slots;
    final List<Quota> quotas;

    /** By ship. Twins share theirs, unless the answers tell them apart. */
    final Choices[] choices;

    /** By quota: where its costs start, after one for each cell and one that is always 0. */
    final int[] firstCost;

    /** By cost. */
    final int[] quotaOf;

    /** The ways to swap ships that have the same choices, which leave a layout as it is. */
    double twinOrders = 1;

    private final float[] prior;

    /** The placements that one ship may take. */
    final class Choices {
        final int[] slot;
        final float[] prior;

        /** Rows that hold, for each choice, one of the costs that add up to the faults it would bring. */
        int[][] terms = {};

        private Choices(long[] set, int type) {
            slot = new int[slots.count(set, type)];
            slots.list(set, type, slot);
            prior = new float[slot.length];
            for (int at = 0; at < slot.length; at++) {
                Checkpoint.passNowAndThen(at);
                prior[at] = Annealer.this.prior[slot[at]];
                int row = 0;
                for (int cell : slots.cellsOf[slot[at]]) {
                    set(row++, at, cell + 1);
                }
                for (int quota = 0; quota < quotas.size(); quota++) {
                    int share = quotas.get(quota).share(slot[at]);
                    if (share > 0) {
                        set(row++, at, firstCost[quota] + share - 1);
                    }
                }
            }
        }

        private void set(int row, int at, int term) {
            if (row == terms.length) {
                terms = Arrays.copyOf(terms, row + 1);
                terms[row] = new int[slot.length];
            }
            terms[row][at] = term;
        }
    }

    /** The prior weighs each slot, and is 1 if all layouts are equally likely. */
    public Annealer(Evidence evidence, float[] prior) {
        Memory.claim(bytes(evidence.slots.geometry.cost));
        this.prior = prior;
        slots = evidence.slots;
        quotas = evidence.quotasAndHits();
        int[] counts = slots.geometry.counts;
        choices = new Choices[slots.geometry.rules.fleet().size()];
        long[][] sets = new long[choices.length][];
        int[] types = new int[choices.length];
        long[] rest = evidence.possible.clone();
        for (int type = 0, ship = 0; type < counts.length; type++) {
            int end = ship + counts[type];
            for (int at = 0; at < quotas.size(); at++) {
                Quota quota = quotas.get(at);
                if (ship + quota.most <= end && isMetByOwnShips(quota, type, evidence.possible, rest)) {
                    long[] givers = rest.clone();
                    Slots.remove(rest, quota.above[0]);
                    Slots.remove(givers, rest);
                    Arrays.fill(sets, ship, ship + quota.most, givers);
                    twinOrders *= orders(quota.most);
                    ship += quota.most;
                    quotas.remove(at--);
                }
            }
            Arrays.fill(sets, ship, end, rest);
            Arrays.fill(types, end - counts[type], end, type);
            twinOrders *= orders(end - ship);
            ship = end;
        }
        firstCost = new int[quotas.size() + 1];
        firstCost[0] = slots.geometry.cells + 1;
        for (int at = 0; at < quotas.size(); at++) {
            firstCost[at + 1] = firstCost[at] + quotas.get(at).most;
        }
        quotaOf = new int[firstCost[quotas.size()]];
        for (int at = 0; at < quotas.size(); at++) {
            Arrays.fill(quotaOf, firstCost[at], firstCost[at + 1], at);
        }
        for (int ship = 0; ship < choices.length; ship++) {
            boolean isTwin = ship > 0 && sets[ship] == sets[ship - 1] && types[ship] == types[ship - 1];
            choices[ship] = isTwin ? choices[ship - 1] : new Choices(sets[ship], types[ship]);
        }
    }

    /** With all layouts equally likely. */
    public static Annealer uniform(Evidence evidence) {
        float[] prior = new float[evidence.slots.typeOf.length];
        Arrays.fill(prior, 1);
        return new Annealer(evidence, prior);
    }

    private static double orders(int twins) {
        return twins < 2 ? 1 : twins * orders(twins - 1);
    }

    /** As a named sinking is: so many ships of one type each give 1. Those ships can then keep to the placements that do. */
    private boolean isMetByOwnShips(Quota quota, int type, long[] possible, long[] rest) {
        int givers = 0;
        for (int any = 0; any < slots.geometry.counts.length; any++) {
            givers += slots.countBoth(possible, quota.above[0], any);
        }
        return quota.least == quota.most
                && givers == slots.countBoth(rest, quota.above[0], type)
                && slots.countBoth(possible, quota.above[1], type) == 0;
    }

    /** A placement has a term for each of its cells, and at most one more for the volley that the cell was in. */
    static long bytes(Cost cost) {
        return 20L * cost.slots + 8 * cost.covered;
    }

    /** By slot: its chance, after weighing about so many placements. Nothing, if no layout was found. */
    public Optional<double[]> chances(int work) {
        return Optional.of(run(1, work)).filter(tally -> tally.weight() > 0).map(Tally::bySlot);
    }

    Tally run(int seed, double work) {
        return new Chain(this, seed).run(work);
    }
}
