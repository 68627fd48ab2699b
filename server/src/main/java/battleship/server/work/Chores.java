package battleship.server.work;

import static java.util.concurrent.TimeUnit.SECONDS;

import battleship.server.database.Failures;
import battleship.server.database.Unavailable;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;

/** One server's work beside requests. A job that fails is logged, and whatever it left due in the database is found again. */
public final class Chores implements AutoCloseable {
    private final Scheduler scheduler;

    /** More than can be waiting for their turn at the solver, so that a quick move always finds a thread. */
    private final ExecutorService thinkers = pool("computer", FairShare.MOST_LONG_JOBS + 24);

    private final Set<String> running = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    public Chores(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    public void run(Runnable job) {
        later(Duration.ZERO, job);
    }

    /** Unless the last job for the same game or tournament has yet to end. */
    public void runUnlessRunning(String id, Runnable job) {
        if (running.add(id)) {
            run(() -> {
                try {
                    job.run();
                } finally {
                    running.remove(id);
                }
            });
        }
    }

    public void later(Duration delay, Runnable job) {
        if (!closed) {
            scheduler.later(delay, () -> attempt(job));
        }
    }

    /** Runs a job now, and again this long after each run. */
    public void every(Duration period, Runnable job) {
        run(() -> repeat(period, job));
    }

    /** For a job that uses the solver. */
    public void think(Runnable job) {
        thinkers.execute(() -> attempt(job));
    }

    @Override
    public void close() {
        closed = true;
    }

    /** Its threads end when they have nothing to do. */
    static ExecutorService pool(String name, int threads) {
        ThreadPoolExecutor pool =
                new ThreadPoolExecutor(threads, threads, 5, SECONDS, new LinkedBlockingQueue<>(), job -> {
                    Thread thread = new Thread(job, name);
                    thread.setDaemon(true);
                    return thread;
                });
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    private void repeat(Duration period, Runnable job) {
        try {
            job.run();
        } finally {
            later(period, () -> repeat(period, job));
        }
    }

    private void attempt(Runnable job) {
        try {
            if (!closed) {
                job.run();
            }
        } catch (Unavailable passing) {
            // The database has logged the cause.
        } catch (RuntimeException | Error bug) {
            Failures.report(bug);
        }
    }
}
