package battleship.benchmarks.training;

import battleship.rules.Disclosure;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import battleship.solver.expert.Beliefs;
import battleship.solver.expert.Judge;
import battleship.solver.expert.NearCount;
import battleship.solver.expert.Outlook;
import battleship.solver.odds.Evidence;
import battleship.solver.placing.Layouts;
import battleship.solver.sea.Sea;
import battleship.solver.sea.Slots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * Plays games in which better-scored shots are likelier, and finds how the judge's scores should change. A shot's worth
 * is the misses that followed it, less a critic's forecast and less the luck of each shot, whose mean is 0. Taking the
 * luck out is what lets a few million games teach differences of a hundredth of a shot.
 */
final class Practice {
    /** The critic forecasts the misses to come, and what a hit is worth on each of four kinds of ship. */
    static final int FORECASTS = 5;

    private static final float NEGLIGIBLE = 0.01f;

    final float[] judgeSlope;
    final float[] criticSlope;
    double noise;
    long decisions;

    private final Network judge;
    private final Network critic;
    private final Map<Rules, Range> ranges = new HashMap<>();
    private final List<Decision> pool = new ArrayList<>();
    private final float[] shot = new float[Outlook.SHOT_MEASURES];
    private final float[] inputs = new float[Judge.INPUTS];
    private final float[] judgeUnits;
    private final float[] criticUnits;

    private static final class Decision {
        final float[] position = new float[Outlook.POSITION_MEASURES];
        final float[][] shots = new float[Outlook.MOST_CANDIDATES][Outlook.SHOT_MEASURES];
        final float[] scores = new float[Outlook.MOST_CANDIDATES];
        final float[] odds = new float[Outlook.MOST_CANDIDATES];
        final float[] luck = new float[FORECASTS];
        int candidates;
        int chosen;
        int missesBefore;
    }

    private static final class Range {
        final Sea sea;
        final Layouts layouts;
        final NearCount count;
        final Outlook outlook;
        final float[] jitter;

        Range(Rules rules) {
            sea = Sea.of(rules);
            layouts = new Layouts(Dock.empty(rules));
            float[] noHabits = new float[sea.slots().typeOf.length];
            Arrays.fill(noHabits, 1);
            count = new NearCount(sea, noHabits);
            jitter = new float[sea.cells];
            outlook = new Outlook(sea, jitter);
        }
    }

    Practice(Network judge, Network critic) {
        this.judge = judge;
        this.critic = critic;
        judgeSlope = new float[judge.weights.length];
        criticSlope = new float[critic.weights.length];
        judgeUnits = new float[judge.hidden];
        criticUnits = new float[critic.hidden];
    }

    /** Plays one game, and gives its shots. At a temperature of 0 it plays its best and learns nothing. */
    int play(Rules rules, Judge scorer, double temperature, RandomGenerator random) {
        Range range = ranges.computeIfAbsent(rules, Range::new);
        Slots slots = range.sea.slots();
        int[] slotAt = new int[range.sea.cells];
        Arrays.fill(slotAt, -1);
        for (int berth : range.layouts.berths(random).orElseThrow()) {
            Arrays.stream(range.sea.cellsOf[berth]).forEach(cell -> slotAt[cell] = slots.slot(berth));
        }
        for (int cell = 0; cell < slotAt.length; cell++) {
            range.jitter[cell] = random.nextFloat();
        }
        Evidence evidence = new Evidence(range.sea);
        int made = 0;
        int misses = 0;
        for (int hitsLeft = rules.fleetCells(); hitsLeft > 0; ) {
            Beliefs beliefs = range.count.of(evidence);
            if (beliefs == null) {
                return misses + rules.fleetCells();
            }
            int candidates = range.outlook.survey(beliefs, evidence.hit);
            int cell = range.outlook.candidates[0];
            if (candidates > 1) {
                Decision decision = decide(made++, range.outlook, candidates, scorer, temperature, random);
                cell = range.outlook.candidates[decision.chosen];
                decision.missesBefore = misses;
                noteLuck(decision.luck, range.outlook, cell, slotAt[cell], evidence);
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
            int index, Outlook outlook, int candidates, Judge scorer, double temperature, RandomGenerator random) {
        if (index == pool.size()) {
            pool.add(new Decision());
        }
        Decision decision = pool.get(index);
        decision.candidates = candidates;
        System.arraycopy(outlook.position, 0, decision.position, 0, Outlook.POSITION_MEASURES);
        scorer.prepare(outlook.position);
        int best = 0;
        for (int at = 0; at < candidates; at++) {
            outlook.describe(outlook.candidates[at], shot);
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

    private static void noteLuck(float[] luck, Outlook outlook, int cell, int slot, Evidence evidence) {
        luck[0] = 1;
        luck[1] = outlook.wounded[cell];
        luck[2] = outlook.huntedChance(0, cell);
        luck[3] = outlook.huntedChance(1, cell);
        luck[4] = outlook.chance[cell] - luck[1] - luck[2] - luck[3];
        if (slot >= 0) {
            int size = evidence.slots.cellsOf[slot].length;
            luck[
                    evidence.intact(slot) < size
                            ? 1
                            : size == outlook.huntedSize(0) ? 2 : size == outlook.huntedSize(1) ? 3 : 4]--;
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
        System.arraycopy(decision.position, 0, inputs, 0, Outlook.POSITION_MEASURES);
        float[] push = new float[1];
        for (int at = 0; at < decision.candidates; at++) {
            push[0] = error * ((at == decision.chosen ? 1 : 0) - decision.odds[at]);
            if (push[0] != 0) {
                System.arraycopy(decision.shots[at], 0, inputs, Outlook.POSITION_MEASURES, Outlook.SHOT_MEASURES);
                judge.activate(inputs, judgeUnits);
                judge.backward(inputs, judgeUnits, push, judgeSlope);
            }
        }
    }
}
