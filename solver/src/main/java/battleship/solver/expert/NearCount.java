package battleship.solver.expert;

import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.odds.Covers;
import battleship.solver.odds.Evidence;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A count that is nearly exact and takes microseconds. It goes through the covers of the hits exactly, and treats the
 * free ships as independent but for a first-order correction: a placement is likelier the fewer of the other ships'
 * placements it blocks. A free ship's adjacencies count only with the ships that are settled.
 */
public final class NearCount {
    private static final int STEPS = 30_000;

    private final Slots slots;
    private final Covers covers;
    private final Beliefs beliefs;
    private final int types;
    private final SlotWeights prior;

    /** The placements that are clear of every hit and of the settled ships. */
    private final long[] free;

    /** By type. */
    private final int[][] freeSlots;

    private final int[] freeCount;
    private final double[] perPlacement;

    private final double[] meanWeight;
    private final double[] freeWeight;

    /** By slot: its share of its type's free placements, before the wounded ships are allowed for. */
    private final double[] share;

    /** By slot, then by type: the share of that type's free placements that it blocks. */
    private final double[] blocks;

    /** By type: the chance that a ship that is not settled is free, summed by weight until the covers are done. */
    private final double[] freeShips;

    /** By two types: the chance that free ships of them are clear of each other. */
    private final double[][] clear;

    /** By slot, for the placements in covers. */
    private final double[] weight;

    /** By slot, then by type: the part of {@link #freeWeight} from the covers with that placement. */
    private final double[] beside;

    private final int[] wounded;
    private final double[] blocked;
    private final double[] perShip;
    private final BooleanSupplier weigh = this::weighCover;
    private int woundedCount;
    private int settled;
    private double total;

    public NearCount(Geometry geometry, SlotWeights prior) {
        Memory.claim(bytes(geometry));
        this.prior = prior;
        slots = geometry.slots();
        covers = new Covers(geometry);
        beliefs = new Beliefs(slots);
        types = geometry.types.size();
        free = new long[slots.words];
        freeSlots = new int[types][slots.mostOfAType()];
        freeCount = new int[types];
        perPlacement = new double[types];

        meanWeight = new double[types];
        freeWeight = new double[types];
        perShip = new double[types];
        clear = new double[types][types];
        share = new double[slots.typeOf.length];
        weight = new double[share.length];
        blocks = new double[share.length * types];
        freeShips = new double[types];
        blocked = new double[share.length];
        beside = new double[share.length * types];
        wounded = new int[share.length];
    }

    static long bytes(Geometry geometry) {
        return geometry.cost.slots * (50 + 20L * geometry.types.size());
    }

    /** The beliefs, which last until the next call; or null, if there are too many covers or none. */
    public @Nullable Beliefs of(Evidence evidence) {
        covers.settle(evidence);
        settled = covers.depth();
        prior.settle(covers);
        surveyFreePlacements(evidence);
        total = 0;
        woundedCount = 0;
        Arrays.fill(freeWeight, 0);
        Arrays.fill(freeShips, 0);
        boolean whole = covers.visit(STEPS, weigh) >= 0;
        beliefs.size = 0;
        for (int ship = 0; ship < settled; ship++) {
            beliefs.add(covers.placed[ship], 1);
        }
        believeInFreeShips();
        beliefs.drain(weight, wounded, woundedCount, total);
        return whole && total > 0 ? beliefs : null;
    }

    /** About how many layouts the last position had, if all are equally likely. */
    double layouts() {
        return total;
    }

    private void surveyFreePlacements(Evidence evidence) {
        System.arraycopy(covers.open(), 0, free, 0, free.length);
        for (int cell = 0; cell < evidence.hit.length; cell++) {
            for (int word = 0; evidence.hit[cell] && word < free.length; word++) {
                free[word] &= ~slots.over[cell][word];
            }
        }
        for (int type = 0; type < types; type++) {
            freeCount[type] = covers.left[type] == 0 ? 0 : slots.list(free, type, freeSlots[type]);
            perPlacement[type] = 1.0 / Math.max(1, freeCount[type]);
        }
        for (int type = 0; type < types; type++) {
            Arrays.fill(clear[type], 0);
            double sum = 0;
            for (int at = 0; at < freeCount[type]; at++) {
                int slot = freeSlots[type][at];
                findWhatItBlocks(slot, type);
                sum += prior.beside[slot];
            }
            meanWeight[type] = sum * perPlacement[type];
        }
    }

    private void findWhatItBlocks(int slot, int type) {
        long[] conflicts = slots.conflicts(slot);
        for (int other = 0; other < types; other++) {
            if (covers.left[other] > (other == type ? 1 : 0)) {
                // Never quite all, so that no possible placement is believed impossible.
                blocks[slot * types + other] = 0.999 * slots.countBoth(free, conflicts, other) * perPlacement[other];
                clear[type][other] += (1 - blocks[slot * types + other]) * perPlacement[type];
            }
        }
    }

    /** Another ship is in the way only as far as it is free. */
    private double roomBeside(int slot, int type) {
        double room = 1;
        for (int other = 0; other < types; other++) {
            for (int ships = covers.left[other] - (other == type ? 1 : 0); ships > 0; ships--) {
                room *= 1 - blocks[slot * types + other] * freeShips[other];
            }
        }
        return room;
    }

    private boolean weighCover() {
        double ways = 1;
        int[] left = covers.left;
        for (int type = 0; type < types; type++) {
            int placements = left[type] == 0 ? 0 : slots.count(covers.open(), type);
            perShip[type] = placements == 0 ? 0 : (double) left[type] * freeCount[type] / placements;
            for (int ship = 0; ship < left[type]; ship++) {
                ways *= placements * meanWeight[type] / (ship + 1);
                for (int other = 0; other <= type; other++) {
                    for (int earlier = other == type ? ship : left[other]; earlier > 0; earlier--) {
                        ways *= clear[type][other];
                    }
                }
            }
        }
        for (int ship = settled; ship < covers.depth(); ship++) {
            ways *= prior.beside[covers.placed[ship]];
        }
        if (ways > 0) {
            credit(ways * prior.among(covers.placed, settled, covers.depth()));
        }
        return true;
    }

    private void credit(double ways) {
        total += ways;
        for (int type = 0; type < types; type++) {
            freeWeight[type] += ways * perShip[type];
            freeShips[type] += ways * covers.left[type];
        }
        for (int ship = settled; ship < covers.depth(); ship++) {
            int slot = covers.placed[ship];
            if (weight[slot] == 0) {
                wounded[woundedCount++] = slot;
                Arrays.fill(beside, slot * types, (slot + 1) * types, 0);
            }
            weight[slot] += ways;
            for (int type = 0; type < types; type++) {
                beside[slot * types + type] += ways * perShip[type];
            }
        }
    }

    private void believeInFreeShips() {
        for (int at = 0; at < woundedCount; at++) {
            long[] conflicts = slots.conflicts(wounded[at]);
            for (int word = 0; word < free.length; word++) {
                double lost = beside[wounded[at] * types + slots.typeOf[word * 64]];
                for (long bits = lost == 0 ? 0 : conflicts[word] & free[word]; bits != 0; bits &= bits - 1) {
                    blocked[word * 64 + Long.numberOfTrailingZeros(bits)] += lost;
                }
            }
        }
        for (int type = 0; type < types; type++) {
            freeShips[type] /= total * Math.max(1, covers.left[type]);
        }

        for (int type = 0; type < types; type++) {
            double shares = 0;
            for (int at = 0; at < freeCount[type]; at++) {
                int slot = freeSlots[type][at];
                share[slot] = prior.beside[slot] * roomBeside(slot, type);
                shares += share[slot] * Math.max(0, freeWeight[type] - blocked[slot]);
            }
            double scale = freeShips[type] * covers.left[type] / shares;
            for (int at = 0; at < freeCount[type]; at++) {
                int slot = freeSlots[type][at];
                double chance = share[slot] * (freeWeight[type] - blocked[slot]) * scale;
                blocked[slot] = 0;
                if (chance > 1e-9) {
                    beliefs.add(slot, chance);
                }
            }
        }
    }
}
