package battleship.solver.expert;

import static java.util.Comparator.comparingDouble;

import battleship.rules.Disclosure;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.odds.Evidence;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Rollouts. It plays each of the best few shots to the end in every remaining layout, with the policy making the later
 * shots, and takes the one with the fewest misses. What that gains over the policy is known exactly.
 */
final class Endgame {
    static final int MOST_LAYOUTS = 3000;

    private static final int MOST_TRIED = 6;

    /** The policy's choices that one move may spend, past which it starts on no further shot. */
    private static final int WORK = 8000;

    /** A shot that the scorer scores this far below its favourite is not worth a rollout. */
    private static final float DOUBT = 0.15f;

    private static final int MISS = 0;
    private static final int MOST_REMEMBERED = 100_000;
    private static final int BYTES_PER_BRANCH = 90;

    private final Slots slots;
    private final Policy policy;
    private final SlotWeights prior;
    private final Remaining remaining;
    private final Beliefs beliefs;
    private final boolean namesHits;
    private final boolean namesWrecks;
    private final boolean tellsSinkings;
    private final boolean[] hit;
    private final double[] weights;
    private final long[] weighted;
    private final long[] keys = new long[MOST_LAYOUTS];

    /** The layouts, in an order that keeps those of each branch together. */
    private final int[] order = new int[MOST_LAYOUTS];

    private final Map<Long, Double> known = new HashMap<>();
    private long hitsKey;
    private long work;
    private double gain;

    Endgame(Geometry geometry, Policy policy, SlotWeights prior) {
        Memory.claim(MOST_LAYOUTS * (20 + 4L * geometry.rules.fleet().size()));
        this.policy = policy;
        this.prior = prior;
        slots = geometry.slots();
        remaining = new Remaining(geometry, prior, MOST_LAYOUTS);
        beliefs = new Beliefs(slots);
        namesHits = geometry.rules.disclosure() == Disclosure.EVERY_HIT;
        namesWrecks = geometry.rules.disclosure() != Disclosure.NEVER;
        tellsSinkings = geometry.rules.disclosure() != Disclosure.UNTOLD;
        hit = new boolean[geometry.cells];
        weights = new double[slots.typeOf.length];
        weighted = new long[slots.words];
    }

    /** Takes up a position, unless it has too many layouts or none. */
    boolean enter(Evidence evidence) {
        if (!remaining.list(evidence)) {
            return false;
        }
        System.arraycopy(evidence.hit, 0, hit, 0, hit.length);
        hitsKey = scrambled((long) prior.version() << 32);
        for (int cell = 0; cell < hit.length; cell++) {
            hitsKey += hit[cell] ? scrambled(~cell) : 0;
        }
        for (int layout = 0; layout < remaining.size; layout++) {
            order[layout] = layout;
            long key = 0;
            for (int ship = 0; ship < remaining.ships; ship++) {
                key += scrambled(remaining.slots[layout * remaining.ships + ship]);
            }
            keys[layout] = scrambled(key);
        }
        return true;
    }

    /** The exact beliefs, which last until the next call. */
    Beliefs beliefs() {
        believe(0, remaining.size);
        return beliefs;
    }

    /** The best shot, just after the policy has chosen its own. */
    int improve(int usual) {
        if (policy.candidates < 2) {
            return usual;
        }
        float least = policy.score(usual) - DOUBT;
        List<Integer> tries = IntStream.range(0, policy.candidates)
                .filter(at -> policy.scores[at] >= least && policy.shotFeatures.candidates[at] != usual)
                .boxed()
                .sorted(comparingDouble(at -> -policy.scores[at]))
                .limit(MOST_TRIED - 1)
                .map(at -> policy.shotFeatures.candidates[at])
                .toList();
        if (tries.isEmpty()) {
            return usual;
        }
        if (known.size() > MOST_REMEMBERED) {
            forget();
        }
        work = 0;
        double total = Arrays.stream(remaining.weights, 0, remaining.size).sum();
        double baseline = missesAfter(usual, 0, remaining.size) / total;
        double fewest = baseline;
        int best = usual;
        for (int at = 0; at < tries.size() && work < WORK; at++) {
            Checkpoint.pass();
            double misses = missesAfter(tries.get(at), 0, remaining.size) / total;
            // The noise counts here too, or search would make the end of every hunt predictable.
            if (misses - policy.noise(tries.get(at)) < fewest - policy.noise(best) - 1e-9) {
                fewest = misses;
                best = tries.get(at);
            }
        }
        gain += baseline - fewest;
        return best;
    }

    private void forget() {
        Memory.claim((long) -BYTES_PER_BRANCH * known.size());
        known.clear();
    }

    /** The shots that search has saved so far, on average over the layouts. */
    double gain() {
        return gain;
    }

    /** The policy's misses from here, summed over a branch's layouts by their weights. */
    private double misses(int from, int to) {
        if (to - from == 1) {
            return 0;
        }
        long key = hitsKey;
        for (int at = from; at < to; at++) {
            key += keys[order[at]];
        }
        Double remembered = known.get(key);
        if (remembered != null) {
            return remembered;
        }
        believe(from, to);
        int cell = policy.choose(beliefs, hit);
        Checkpoint.passNowAndThen(++work);
        Memory.claim(BYTES_PER_BRANCH);
        double misses = cell < 0 ? 0 : missesAfter(cell, from, to);
        known.put(key, misses);
        return misses;
    }

    private double missesAfter(int cell, int from, int to) {
        double misses = 0;
        for (int start = from; start < to; ) {
            int answer = answer(order[start], cell);
            int end = start + 1;
            for (int at = end; at < to; at++) {
                int layout = order[at];
                if (answer(layout, cell) == answer) {
                    order[at] = order[end];
                    order[end++] = layout;
                }
            }
            for (int at = start; answer == MISS && at < end; at++) {
                misses += remaining.weights[order[at]];
            }
            long change = answer == MISS ? 0 : scrambled(~cell);
            hit[cell] = answer != MISS;
            hitsKey += change;
            misses += misses(start, end);
            hitsKey -= change;
            hit[cell] = false;
            start = end;
        }
        return misses;
    }

    /** A number for each answer that can be told from the others. */
    private int answer(int layout, int cell) {
        for (int at = layout * remaining.ships; at < (layout + 1) * remaining.ships; at++) {
            int slot = remaining.slots[at];
            if (slots.covers(slot, cell)) {
                for (int part : slots.cellsOf[slot]) {
                    if (!tellsSinkings || (part != cell && !hit[part])) {
                        return namesHits ? 1 + slots.typeOf[slot] : 1;
                    }
                }
                return namesWrecks ? ~slots.typeOf[slot] : -1;
            }
        }
        return MISS;
    }

    /** In the order of the slots, so that a rollout rounds exactly as the game will. */
    private void believe(int from, int to) {
        double total = 0;
        for (int at = from; at < to; at++) {
            int layout = order[at];
            total += remaining.weights[layout];
            for (int ship = layout * remaining.ships; ship < (layout + 1) * remaining.ships; ship++) {
                int slot = remaining.slots[ship];
                weights[slot] += remaining.weights[layout];
                weighted[slot >> 6] |= 1L << slot;
            }
        }
        beliefs.size = 0;
        for (int word = 0; word < weighted.length; word++) {
            for (; weighted[word] != 0; weighted[word] &= weighted[word] - 1) {
                int slot = word * 64 + Long.numberOfTrailingZeros(weighted[word]);
                beliefs.add(slot, weights[slot] / total);
                weights[slot] = 0;
            }
        }
    }

    private static long scrambled(long value) {
        return new SplittableRandom(value).nextLong();
    }
}
