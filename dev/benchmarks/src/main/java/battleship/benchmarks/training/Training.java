package battleship.benchmarks.training;

import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Spacing;
import battleship.solver.expert.ShotFeatures;
import battleship.solver.expert.ShotScorer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** Trains the scorer. Arguments: the number of games, and the file for its weights. */
public final class Training {
    private static final int BATCH = 200;
    private static final int REPORTS = 10;
    private static final int TRIAL_GAMES = 10_000;
    private static final double FIRST_TEMPERATURE = 0.08;
    private static final double LAST_TEMPERATURE = 0.02;

    private Training() {}

    public static void main(String[] arguments) throws IOException {
        List<Rules> syllabus = syllabus();
        int batches = Integer.parseInt(arguments[0]) / BATCH;
        RandomGenerator random = new SplittableRandom(20_261_225);
        Network shotScorer = new Network(ShotScorer.INPUTS, ShotScorer.HIDDEN, 1, 0.003, random);
        Network critic = new Network(ShotFeatures.POSITION_MEASURES, 32, Practice.FORECASTS, 0.3, random);
        // It starts as the player who takes the likeliest cell.
        shotScorer.weights[shotScorer.linear(ShotFeatures.POSITION_MEASURES, 0)] = 0.15f;
        Practice practice = new Practice(shotScorer, critic);
        float[] average = shotScorer.weights.clone();
        for (int batch = 1; batch <= batches; batch++) {
            double done = (double) batch / batches;
            ShotScorer scorer = new ShotScorer(shotScorer.weights);
            for (int game = 0; game < BATCH; game++) {
                practice.play(
                        syllabus.get(game % syllabus.size()),
                        scorer,
                        FIRST_TEMPERATURE * Math.pow(LAST_TEMPERATURE / FIRST_TEMPERATURE, done),
                        random);
            }
            double pace = 1.05 - done;
            critic.climb(practice.criticSlope, 0.005 * pace, 0.02 * pace);
            if (batch > 100) {
                shotScorer.climb(practice.scorerSlope, 0.004 * pace, 0.0004 * pace);
            }
            Arrays.fill(practice.criticSlope, 0);
            Arrays.fill(practice.scorerSlope, 0);
            for (int at = 0; at < average.length; at++) {
                average[at] += (shotScorer.weights[at] - average[at]) * Math.min(1, 30f / batches);
            }
            if (batch % (batches / REPORTS) == 0) {
                report(batch * BATCH, practice, syllabus.get(0), average);
                Network.write(average, "%.5f", ShotScorer.HIDDEN, Path.of(arguments[1]));
            }
        }
    }

    /** Mostly one preset, with enough other games that house rules are not strange to it. */
    private static List<Rules> syllabus() {
        List<Rules> syllabus = new ArrayList<>(Collections.nCopies(37, Preset.CLASSIC.rules()));
        syllabus.addAll(List.of(
                Preset.TABLETOP.rules(),
                Preset.SOLO_6.rules(),
                Preset.SHAPES.rules().with(Spacing.MAY_TOUCH)));
        return syllabus;
    }

    private static void report(int games, Practice practice, Rules rules, float[] weights) {
        RandomGenerator random = new SplittableRandom(games);
        ShotScorer scorer = new ShotScorer(weights);
        SummaryStatistics shots = new SummaryStatistics();
        for (int game = 0; game < TRIAL_GAMES; game++) {
            shots.addValue(practice.play(rules, scorer, 0, random));
        }
        System.out.printf(
                Locale.ROOT,
                "%d games: %.2f ± %.2f shots on %s; noise %.2f%n",
                games,
                shots.getMean(),
                shots.getStandardDeviation() / Math.sqrt(TRIAL_GAMES),
                rules.name(),
                Math.sqrt(practice.noise / practice.decisions));
        practice.noise = 0;
        practice.decisions = 0;
    }
}
