package battleship.server.games;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.server.store.Unavailable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The threads that work beside requests. Costly work has pools of its own, so that it slows no other game. */
public final class Workers implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);

    private final List<ExecutorService> pools = new ArrayList<>();
    private final Executor chores = pool("chore", 16, Integer.MAX_VALUE);
    private final Executor turns = pool("computer", 8, Integer.MAX_VALUE);
    private final Executor studies = pool("study", 2, Queues.MOST_WAITING);
    private final Queues houseTurns = new Queues(pool("house computer", 3, Integer.MAX_VALUE));
    private final Queues houseStudies = new Queues(pool("house study", 3, Integer.MAX_VALUE));
    private final Queues reviews = new Queues(pool("review", 2, Integer.MAX_VALUE));

    /** Solver work for a request, which waits for it. A full queue is refused at once. */
    public <T> T study(Rules rules, Supplier<T> work) {
        return await(Preset.includes(rules) ? studies : houseStudies.of(rules), work);
    }

    /** A review takes seconds, so no hint waits behind one. */
    public <T> T review(Rules rules, Supplier<T> work) {
        return await(reviews.of(rules), work);
    }

    /** Placing a preset's fleet takes no time, so it waits for nothing. */
    public <T> T placing(Rules rules, Supplier<T> work) {
        return Preset.includes(rules) ? work.get() : study(rules, work);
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
        pools.forEach(ExecutorService::shutdownNow);
    }

    void chore(Runnable job) {
        start(chores, job);
    }

    void later(Duration delay, Runnable job) {
        CompletableFuture.delayedExecutor(delay.toMillis(), MILLISECONDS).execute(() -> chore(job));
    }

    /** Says whether the job was taken. */
    boolean turn(Rules rules, Runnable job) {
        return start(Preset.includes(rules) ? turns : houseTurns.of(rules), job);
    }

    /** Only the class is logged, because a message could name a cell of a hidden fleet. */
    public static void report(Throwable bug) {
        StackTraceElement[] trace = bug.getStackTrace();
        LOG.error("Unexpected {} at {}", bug.getClass().getName(), trace.length == 0 ? "an unknown place" : trace[0]);
    }

    private static <T> T await(Executor pool, Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, pool).join();
        } catch (RejectedExecutionException full) {
            throw new Problem(503, "The solver has too much work waiting. Try again in a moment.");
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Work that is refused stays due in the store, and is found again. */
    private static boolean start(Executor pool, Runnable job) {
        try {
            pool.execute(guarded(job));
            return true;
        } catch (RejectedExecutionException fullOrStopping) {
            return false;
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

    private ExecutorService pool(String name, int threads, int mostWaiting) {
        ExecutorService pool = new ThreadPoolExecutor(
                threads, threads, 0, SECONDS, new LinkedBlockingQueue<>(mostWaiting), daemons(name));
        pools.add(pool);
        return pool;
    }

    private static ThreadFactory daemons(String name) {
        return job -> {
            Thread thread = new Thread(job, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
