package battleship.benchmarks;

import battleship.coach.lessons.Lesson;
import battleship.coach.proof.Position;
import battleship.rules.Fleet;
import battleship.rules.game.Attribution;
import battleship.solver.FleetGenerator;
import battleship.solver.geometry.Geometry;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** What each of the coach's lessons is worth: the shots that it saves a pupil who has had those before it. */
public final class LessonWorth {
    private LessonWorth() {}

    public static void main(String[] arguments) {
        measure(Integer.parseInt(arguments[0]))
                .forEach((lesson, worth) ->
                        System.out.printf(Locale.ROOT, "%s: %.2f ± %.2f%n", lesson, worth.getMean(), error(worth)));
    }

    static double error(SummaryStatistics worth) {
        return worth.getStandardDeviation() / Math.sqrt((double) worth.getN());
    }

    /** Every pupil hunts the same random fleets. For hiding, {@code hard} hunts them, and fleets hidden as taught. */
    static Map<Lesson, SummaryStatistics> measure(int games) {
        RandomGenerator random = new SplittableRandom(1);
        FleetGenerator fleets = FleetGenerator.of(Position.RULES);
        Map<Lesson, SummaryStatistics> worth = new EnumMap<>(Lesson.class);
        for (int game = 0; game < games; game++) {
            Fleet fleet = fleets.next(random).orElseThrow();
            long seed = random.nextLong();
            int before = 0;
            for (Lesson lesson : Lesson.values()) {
                int shots = lesson == Lesson.HIDING
                        ? byHard(wellHidden(fleets, random), random) - byHard(fleet, random)
                        : new Pupil(lesson, fleet, new SplittableRandom(seed)).shots();
                worth.computeIfAbsent(lesson, none -> new SummaryStatistics())
                        .addValue(lesson == Lesson.RULES || lesson == Lesson.HIDING ? shots : before - shots);
                before = shots;
            }
        }
        return worth;
    }

    /** No ships touch, and the Destroyer lies along the rim. */
    private static Fleet wellHidden(FleetGenerator fleets, RandomGenerator random) {
        return Stream.generate(() -> fleets.next(random).orElseThrow())
                .filter(fleet -> fleet.ships().stream()
                        .anyMatch(ship -> ship.cells().size() == 2
                                && ship.cells().stream().allMatch(Position::isOnRim)))
                .filter(fleet -> !Position.anyTouch(fleet.ships()))
                .findFirst()
                .orElseThrow();
    }

    private static int byHard(Fleet fleet, RandomGenerator random) {
        return new Strategy(Level.HARD, random)
                .targeting(Geometry.of(Position.RULES), Attribution.NAMED)
                .sink(fleet)
                .size();
    }
}
