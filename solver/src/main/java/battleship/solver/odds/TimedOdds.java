package battleship.solver.odds;

import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.words.Message;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The best odds that can be had by a time on the clock. Unlike the {@link Oddsmaker}'s, they may vary from run to run. */
public final class TimedOdds {
    private static final double FIRST_WORK = 2e5;
    private static final double MOST_WORK = 1e9;

    /** The standard error at which it stops, as the usual patience does. */
    private static final double GOOD_ENOUGH = 0.004;

    private static final class TimeIsUp extends RuntimeException {
        TimeIsUp() {
            super(null, null, false, false);
        }
    }

    private TimedOdds() {}

    /**
     * Half of the time goes to the usual way. The rest goes to estimates, each with twice the work of the last. The first
     * is finished however late it is, since rough odds serve a player better than none.
     */
    public static Verdict<Odds> within(Duration limit, Geometry geometry, List<Clue> clues) {
        // The tables are made before the clock starts, or a short limit would never see them finished.
        Evidence evidence = Evidence.of(geometry, clues);
        long start = System.nanoTime();
        long nanos = TimeUnit.NANOSECONDS.convert(limit);
        return until(start, nanos / 2, () -> Oddsmaker.odds(geometry, clues, Oddsmaker.Patience.USUAL))
                .orElseGet(() -> Verdict.found(
                        estimate(evidence, start, nanos),
                        () -> Reason.GAVE_UP.because(Message.of("odds.no-layout-found"))));
    }

    private static Optional<Odds> estimate(Evidence evidence, long start, long nanos) {
        Optional<Odds> best = Optional.empty();
        for (double work = FIRST_WORK; work < MOST_WORK && best.map(Odds::error).orElse(1.0) > GOOD_ENOUGH; work *= 2) {
            double allowed = work;
            Optional<Optional<Odds>> next = until(
                    start,
                    best.isEmpty() ? Long.MAX_VALUE : nanos,
                    () -> new Estimate(evidence, GOOD_ENOUGH, 0).within(allowed));
            if (next.isEmpty()) {
                break;
            }
            best = next.get().isPresent() ? next.get() : best;
        }
        return best;
    }

    /** Nothing, if the time runs out. */
    private static <T> Optional<T> until(long start, long nanos, Supplier<T> work) {
        Runnable watch = () -> {
            if (System.nanoTime() - start >= nanos) {
                throw new TimeIsUp();
            }
        };
        try {
            watch.run();
            return Optional.of(Checkpoint.supervising(watch, work));
        } catch (TimeIsUp late) {
            return Optional.empty();
        }
    }
}
