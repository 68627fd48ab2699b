package battleship.benchmarks.training;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.solver.expert.Expectation;
import battleship.solver.expert.ExpertTargeting;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Prior;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.util.MathArrays;

/** Holds fictitious play against the exact value of small games. */
public final class SmallBoard {
    /** In shots: how long a hider's fleets last against the best of all seekers, and what a shooter needs for its worst fleet. */
    record Guarantee(double lasts, double needs, double needsError) {}

    private SmallBoard() {}

    public static void main(String[] arguments) {
        Rules rules = Preset.SOLO_4.rules().with(Disclosure.WHEN_SUNK);
        for (Rules small :
                List.of(rules.with(new Board(4, 3)).with(rules.fleet().subList(1, 2)), rules.with(new Board(3, 3)))) {
            Geometry geometry = Geometry.of(small);
            ExactGame game = new ExactGame(small);
            System.out.printf(
                    Locale.ROOT,
                    "%s, %d layouts: the value is %.3f%n",
                    small.board(),
                    game.fleets.size(),
                    game.value());
            report("uniform", guarantee(game, Prior.uniform(geometry), false, 1000));
            report("fictitious play", guarantee(game, new FictitiousPlay(geometry).run(30_000, true), true, 1000));
        }
    }

    /** The worst fleet is picked by one run of games and measured by another, or bad luck would pass for weakness. */
    static Guarantee guarantee(ExactGame game, Prior prior, boolean wary, int games) {
        Geometry geometry = prior.geometry;
        double[] chances = game.fleets.stream()
                .mapToDouble(fleet -> prior.weight(geometry.placements(fleet, Cell.TOP_LEFT)))
                .toArray();
        SplittableRandom random = new SplittableRandom(1);
        Function<Fleet, SummaryStatistics> hunts = fleet -> {
            SummaryStatistics shots = new SummaryStatistics();
            while (shots.getN() < games) {
                Expectation expected = wary ? Expectation.wary(prior, Optional.empty()) : Expectation.of(prior);
                shots.addValue(new ExpertTargeting(geometry, random, () -> expected, true)
                        .sink(fleet)
                        .size());
            }
            return shots;
        };
        List<Double> means =
                game.fleets.stream().map(hunts).map(SummaryStatistics::getMean).toList();
        SummaryStatistics worst = hunts.apply(game.fleets.get(means.indexOf(Collections.max(means))));
        return new Guarantee(
                game.bestSeeker(MathArrays.normalizeArray(chances, 1)).mean(),
                worst.getMean(),
                worst.getStandardDeviation() / Math.sqrt(games));
    }

    private static void report(String what, Guarantee guarantee) {
        System.out.printf(
                Locale.ROOT,
                "  %s: its fleets last %.3f, and its worst fleet takes it %.3f ± %.3f%n",
                what,
                guarantee.lasts,
                guarantee.needs,
                guarantee.needsError);
    }
}
