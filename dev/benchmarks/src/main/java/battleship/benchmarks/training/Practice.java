package battleship.benchmarks.training;

import battleship.rules.Disclosure;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import battleship.solver.expert.Beliefs;
import battleship.solver.expert.NearCount;
import battleship.solver.expert.ShotFeatures;
import battleship.solver.expert.ShotScorer;
import battleship.solver.expert.SlotWeights;
import battleship.solver.geometry.Geometry;
import battleship.solver.geometry.Slots;
import battleship.solver.odds.Evidence;
import battleship.solver.placing.Layouts;
import battleship.solver.placing.Prior;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * Plays games in which better-scored shots are likelier, and finds how the scorer's scores should change. A shot's worth
 * is the misses that followed it, less a critic's forecast and less the luck of each shot, whose mean is 0. Taking the
 * luck out is what lets a few million games teach differences of a hundredth of a shot.
 */
final class Practice {
    /** The critic forecasts the misses to come, and what a hit is worth on each of four kinds of ship. */
    static final int FORECASTS = 5;

    private static final float NEGLIGIBLE = 0.01f;

    final float[] scorerSlope;
    final float[] criticSlope;
    double noise;
    long decisions;

    private final Network shotScorer;
    private final Network critic;
    private final Map<Rules, Range> ranges = new HashMap<>();
    private final List<Decision> pool = new ArrayList<>();
    private final float[] shot = new float[ShotFeatures.SHOT_MEASURES];
    private final float[] inputs = new float[ShotScorer.INPUTS];
    private final float[] scorerUnits;
    private final float[] criticUnits;

    private static final class Decision {
        final float[] position = new float[ShotFeatures.POSITION_MEASURES];
        final float[][] shots = new float[ShotFeatures.MOST_CANDIDATES][ShotFeatures.SHOT_MEASURES];
        final float[] scores = new float[ShotFeatures.MOST_CANDIDATES];
        final float[] odds = new float[ShotFeatures.MOST_CANDIDATES];
        final float[] luck = new float[FORECASTS];
        int candidates;
        int chosen;
        int missesBefore;
    }

    private static final class Range {
        final Geometry geometry;
        final Layouts layouts;
        final NearCount count;
        final ShotFeatures shotFeatures;
        final float[] jitter;

        Range(Rules rules) {
            geometry = Geometry.of(rules);
            layouts = new Layouts(Dock.empty(rules));
            count = new NearCount(geometry, new SlotWeights(Prior.uniform(geometry)));
            jitter = new float[geometry.cells];
            shotFeatures = new ShotFeatures(geometry, jitter);
        }
    }

    Practice(Network shotScorer, Network critic) {
        this.shotScorer = shotScorer;
        this.critic = critic;
        scorerSlope = new float[shotScorer.weights.length];
        criticSlope = new float[critic.weights.length];
        scorerUnits = new float[shotScorer.hidden];
        criticUnits = new float[critic.hidden];
    }

    /** Plays one game, and gives its shots. At a temperature of 0 it plays its best and learns nothing. */
    int play(Rules rules, ShotScorer scorer, double temperature, RandomGenerator random) {
        Range range = ranges.computeIfAbsent(rules, Range::new);
        Slots slots = range.geometry.slots();
        int[] slotAt = new int[range.geometry.cells];
        Arrays.fill(slotAt, -1);
        for (int placement : range.layouts.placements(random).orElseThrow()) {
            Arrays.stream(range.geometry.cellsOf[placement]).forEach(cell -> slotAt[cell] = slots.slot(placement));
        }
        for (int cell = 0; cell < slotAt.length; cell++) {
            range.jitter[cell] = random.nextFloat();
        }
        Evidence evidence = new Evidence(range.geometry);
        int made = 0;
        int misses = 0;
        for (int hitsLeft = rules.fleetCells(); hitsLeft > 0; ) {
            Beliefs beliefs = range.count.of(evidence);
            if (beliefs == null) {
                return misses + rules.fleetCells();
            }
            int candidates = range.shotFeatures.survey(beliefs, evidence.hit);
            int cell = range.shotFeatures.candidates[0];
            if (candidates > 1) {
                Decision decision = decide(made++, range.shotFeatures, candidates, scorer, temperature, random);
                cell = range.shotFeatures.candidates[decision.chosen];
                decision.missesBefore = misses;
                noteLuck(decision.luck, range.shotFeatures, cell, slotAt[cell], evidence);
            }
            int slot = slotAt[cell];
            boolean sinks = slot >= 0 && evidence.intact(slot) == 1;
            boolean named = sinks || (slot >= 0 && rules.disclosure() == Disclosure.EVERY_HIT);
            evidence.told(
                    cell, slot < 0 ? Result.MISS : sinks ? Result.SUNK : Result.HIT, named ? slots.typeOf[slot] : -1);
            misses += slot < 0 ? 1 : 0;
            hitsLeft -= slot < 0 ? 0 : 1;
        }
        if (temperature > 0) {
            learn(made, misses);
        }
        return misses + rules.fleetCells();
    }

    private Decision decide(
            int index,
            ShotFeatures shotFeatures,
            int candidates,
            ShotScorer scorer,
            double temperature,
            RandomGenerator random) {
        if (index == pool.size()) {
            pool.add(new Decision());
        }
        Decision decision = pool.get(index);
        decision.candidates = candidates;
        System.arraycopy(shotFeatures.position, 0, decision.position, 0, ShotFeatures.POSITION_MEASURES);
        scorer.prepare(shotFeatures.position);
        int best = 0;
        for (int at = 0; at < candidates; at++) {
            shotFeatures.describe(shotFeatures.candidates[at], shot);
            System.arraycopy(shot, 0, decision.shots[at], 0, shot.length);
            decision.scores[at] = scorer.score(shot);
            best = decision.scores[at] > decision.scores[best] ? at : best;
        }
        decision.chosen = best;
        float total = 0;
        for (int at = 0; temperature > 0 && at < candidates; at++) {
            float odds = (float) Math.exp((decision.scores[at] - decision.scores[best]) / temperature);
            decision.odds[at] = odds < NEGLIGIBLE ? 0 : odds;
            total += decision.odds[at];
            decision.chosen = random.nextFloat() * total < decision.odds[at] ? at : decision.chosen;
        }
        for (int at = 0; total > 0 && at < candidates; at++) {
            decision.odds[at] /= total;
        }
        return decision;
    }

    private static void noteLuck(float[] luck, ShotFeatures shotFeatures, int cell, int slot, Evidence evidence) {
        luck[0] = 1;
        luck[1] = shotFeatures.wounded[cell];
        luck[2] = shotFeatures.huntedChance(0, cell);
        luck[3] = shotFeatures.huntedChance(1, cell);
        luck[4] = shotFeatures.chance[cell] - luck[1] - luck[2] - luck[3];
        if (slot >= 0) {
            int size = evidence.slots.cellsOf[slot].length;
            luck[
                    evidence.intact(slot) < size
                            ? 1
                            : size == shotFeatures.huntedSize(0) ? 2 : size == shotFeatures.huntedSize(1) ? 3 : 4]--;
        }
    }

    private void learn(int made, int misses) {
        float laterLuck = 0;
        float[] pushes = new float[FORECASTS];
        for (int index = made - 1; index >= 0; index--) {
            Decision decision = pool.get(index);
            critic.activate(decision.position, criticUnits);
            float forecast = critic.output(decision.position, criticUnits, 0);
            float luck = 0;
            for (int kind = 1; kind < FORECASTS; kind++) {
                luck += decision.luck[kind] * critic.output(decision.position, criticUnits, kind);
            }
            float surprise = misses - decision.missesBefore - laterLuck - luck - forecast;
            laterLuck += luck;
            for (int kind = 0; kind < FORECASTS; kind++) {
                pushes[kind] = surprise * decision.luck[kind];
            }
            critic.backward(decision.position, criticUnits, pushes, criticSlope);
            noise += surprise * surprise;
            decisions++;
            correct(decision, -surprise);
        }
    }

    /** Moves the chosen shot's score, beside those of the shots it was chosen from, toward the misses that it saved. */
    private void correct(Decision decision, float saved) {
        float usual = 0;
        for (int at = 0; at < decision.candidates; at++) {
            usual += decision.odds[at] * decision.scores[at];
        }
        float error = saved - (decision.scores[decision.chosen] - usual);
        System.arraycopy(decision.position, 0, inputs, 0, ShotFeatures.POSITION_MEASURES);
        float[] push = new float[1];
        for (int at = 0; at < decision.candidates; at++) {
            push[0] = error * ((at == decision.chosen ? 1 : 0) - decision.odds[at]);
            if (push[0] != 0) {
                System.arraycopy(
                        decision.shots[at], 0, inputs, ShotFeatures.POSITION_MEASURES, ShotFeatures.SHOT_MEASURES);
                shotScorer.activate(inputs, scorerUnits);
                shotScorer.backward(inputs, scorerUnits, push, scorerSlope);
            }
        }
    }
}
