package battleship.server.games;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.server.store.Unavailable;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The threads that work beside requests. Costly work has pools of its own, so that it slows no other game. */
public final class Workers implements AutoCloseable {
    private static final int MOST_WAITING = 64;
    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);

    private final ExecutorService chores = Executors.newFixedThreadPool(16, daemons("chore"));
    private final ExecutorService turns = Executors.newFixedThreadPool(8, daemons("computer"));
    private final ExecutorService houseTurns = Executors.newFixedThreadPool(2, daemons("house computer"));
    private final ExecutorService studies = bounded(2, "study");
    private final ExecutorService houseStudies = bounded(1, "house study");

    public static boolean isPreset(Rules rules) {
        return Preset.named(rules.name())
                .map(Preset::rules)
                .filter(rules::equals)
                .isPresent();
    }

    /** Solver work for a request, which waits for it. A full queue is refused at once. */
    public <T> T study(Rules rules, Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, isPreset(rules) ? studies : houseStudies)
                    .join();
        } catch (RejectedExecutionException full) {
            throw new Problem(503, "The solver has too much work waiting. Try again in a moment.");
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Placing a preset's fleet takes no time, so it waits for nothing. */
    public <T> T placing(Rules rules, Supplier<T> work) {
        return isPreset(rules) ? work.get() : study(rules, work);
    }

    /** Runs a job now, and again this long after each run. */
    public void every(Duration period, Runnable job) {
        chore(() -> {
            guarded(job).run();
            later(period, () -> every(period, job));
        });
    }

    @Override
    public void close() {
        List<ExecutorService> pools = List.of(chores, turns, houseTurns, studies, houseStudies);
        pools.forEach(ExecutorService::shutdownNow);
    }

    void chore(Runnable job) {
        start(chores, job);
    }

    void later(Duration delay, Runnable job) {
        CompletableFuture.delayedExecutor(delay.toMillis(), MILLISECONDS).execute(() -> chore(job));
    }

    void turn(Rules rules, Runnable job) {
        start(isPreset(rules) ? turns : houseTurns, job);
    }

    /** Only the class is logged, because a message could name a cell of a hidden fleet. */
    public static void report(Throwable bug) {
        StackTraceElement[] trace = bug.getStackTrace();
        LOG.error("Unexpected {} at {}", bug.getClass().getName(), trace.length == 0 ? "an unknown place" : trace[0]);
    }

    private static void start(ExecutorService pool, Runnable job) {
        try {
            pool.execute(guarded(job));
        } catch (RejectedExecutionException stopping) {
            LOG.debug("Work that is due stays in the store for the next server.");
        }
    }

    private static Runnable guarded(Runnable job) {
        return () -> {
            try {
                job.run();
            } catch (Unavailable | Problem passing) {
                LOG.debug("Work that is due stays in the store, and is found again.");
            } catch (RuntimeException bug) {
                report(bug);
            }
        };
    }

    private static ExecutorService bounded(int threads, String name) {
        return new ThreadPoolExecutor(
                threads, threads, 0, SECONDS, new ArrayBlockingQueue<>(MOST_WAITING), daemons(name));
    }

    private static ThreadFactory daemons(String name) {
        return job -> {
            Thread thread = new Thread(job, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
