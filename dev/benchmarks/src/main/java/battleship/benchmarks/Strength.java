package battleship.benchmarks;

import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.game.Clue;
import battleship.solver.FleetGenerator;
import battleship.solver.expert.Expectation;
import battleship.solver.expert.ExpertTargeting;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Prior;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.stat.descriptive.SynchronizedDescriptiveStatistics;

/**
 * The expert's mean on uniform classic fleets: that of its policy alone, less the exact gain of search, beside the plain
 * mean of the games with search. Arguments: the games without search, the games with it, and a seed.
 */
public final class Strength {
    private static final Rules RULES = Preset.CLASSIC.rules();

    private final Sample shots = new Sample();
    private final Sample gains = new Sample();
    private final Sample seconds = new Sample();
    private final DescriptiveStatistics moveMillis = new SynchronizedDescriptiveStatistics();

    private Strength() {}

    public static void main(String[] arguments) {
        long seed = Long.parseLong(arguments[2]) << 32;
        Strength policy = new Strength();
        LongStream.range(0, Long.parseLong(arguments[0])).parallel().forEach(game -> policy.play(seed + game, false));
        System.out.println("Policy alone: " + policy.shots.text(3) + " shots, " + policy.seconds.text(4) + " s a game");
        Strength search = new Strength();
        LongStream.range(0, Long.parseLong(arguments[1]))
                .parallel()
                .forEach(game -> search.play(seed - 1 - game, true));
        System.out.println("Exact gain of search: " + search.gains.text(3));
        System.out.printf(
                Locale.ROOT,
                "Expert: %.3f ± %.3f%n",
                policy.shots.mean() - search.gains.mean(),
                Math.hypot(policy.shots.error(), search.gains.error()));
        System.out.printf(
                Locale.ROOT,
                "Plain run: %s shots, %s s a game; 99%% of moves within %.0f ms%n",
                search.shots.text(2),
                search.seconds.text(3),
                search.moveMillis.getPercentile(99));
    }

    /** The rules answer the shots, and the time is the thread's own. */
    private void play(long seed, boolean searching) {
        Geometry geometry = Geometry.of(RULES);
        SplittableRandom random = new SplittableRandom(seed);
        Fleet fleet = FleetGenerator.of(RULES).next(random).orElseThrow();
        Expectation none = Expectation.of(Prior.uniform(geometry));
        ExpertTargeting targeting = new ExpertTargeting(geometry, random.split(), () -> none, searching);
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        List<Clue> clues = targeting.sink(fleet, earlier -> {
            long before = clock.getCurrentThreadCpuTime();
            int cell = targeting.aim();
            if (searching) {
                moveMillis.addValue((clock.getCurrentThreadCpuTime() - before) / 1e6);
            }
            return cell;
        });
        shots.add(clues.size());
        gains.add(targeting.gain());
        seconds.add((clock.getCurrentThreadCpuTime() - start) / 1e9);
    }
}
