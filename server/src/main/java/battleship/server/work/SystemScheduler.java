package battleship.server.work;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** The real time. */
public final class SystemScheduler implements Scheduler {
    /** Many, since a job may wait seconds for one game's lock, and must not keep other games' jobs waiting. */
    private final Executor threads = Chores.pool("chore", 256);

    @Override
    public long now() {
        return System.currentTimeMillis();
    }

    @Override
    public void later(Duration delay, Runnable job) {
        if (delay.isZero()) {
            threads.execute(job);
        } else {
            CompletableFuture.delayedExecutor(delay.toMillis(), MILLISECONDS, threads)
                    .execute(job);
        }
    }
}
