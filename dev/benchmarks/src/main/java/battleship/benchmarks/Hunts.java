package battleship.benchmarks;

import static java.util.concurrent.TimeUnit.SECONDS;

import battleship.arena.Hunt;
import battleship.arena.Plan;
import battleship.arena.TableFormat;
import battleship.arena.results.Score;
import battleship.arena.roster.Entry;
import battleship.bots.Launch;
import battleship.rules.Preset;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.LongAccumulator;

/** The arena's memory after short and long hunts: the most heap that was in use after a collection, taken each second. */
public final class Hunts {
    private static final Plan.Observer SILENT = new NoForfeits(Optional.empty());

    private Hunts() {}

    public static void main(String[] arguments) throws InterruptedException {
        ScheduledExecutorService gauge = Executors.newSingleThreadScheduledExecutor();
        for (int games : List.of(100_000, 1_000_000)) {
            LongAccumulator most = new LongAccumulator(Math::max, 0);
            Future<?> sampling = gauge.scheduleAtFixedRate(
                    () -> {
                        ManagementFactory.getMemoryMXBean().gc();
                        most.accumulate(ManagementFactory.getMemoryMXBean()
                                .getHeapMemoryUsage()
                                .getUsed());
                    },
                    1,
                    1,
                    SECONDS);
            Score score = run("hard", games, 2);
            sampling.cancel(false);
            System.out.printf(
                    Locale.ROOT,
                    "%d games: %.1f MB; %.2f ± %.2f shots%n",
                    games,
                    most.get() / 1e6,
                    score.shots().mean(),
                    score.shots().standardError());
        }
        gauge.shutdown();
    }

    static Score run(String bot, int games, int threads) throws InterruptedException {
        Hunt hunt = new Hunt(new Plan(
                List.of(Entry.of(bot)),
                Preset.CLASSIC.rules(),
                TableFormat.ALONE,
                games,
                1,
                Launch.plain(Duration.ofSeconds(1)),
                0,
                SILENT));
        hunt.run(threads, () -> {});
        return hunt.results().score(0);
    }
}
