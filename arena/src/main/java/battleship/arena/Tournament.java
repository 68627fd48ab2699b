package battleship.arena;

import battleship.arena.results.Results;
import battleship.formats.input.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A run in parts that do not depend on each other, so that any number of threads gives the same results. */
public abstract sealed class Tournament permits Hunt, Duel {
    final Plan plan;
    final Results results;
    private volatile boolean stopped;

    Tournament(Plan plan, Results results) {
        this.plan = plan;
        this.results = results;
    }

    public final Results results() {
        return results;
    }

    public abstract long games();

    abstract long parts();

    abstract void play(long part);

    public final void run(int threads) throws InterruptedException {
        if (plan.only() > games()) {
            throw new BadInput("--only is a game from 1 to " + games() + ", not " + plan.only() + ".");
        }
        AtomicLong next = new AtomicLong();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        List<Thread> workers = new ArrayList<>();
        while (workers.size() < Math.min(threads, parts())) {
            Thread worker = new Thread(
                    () -> {
                        for (long part = next.getAndIncrement();
                                part < parts() && !stopped;
                                part = next.getAndIncrement()) {
                            play(part);
                        }
                    },
                    "arena");
            worker.setUncaughtExceptionHandler((thread, thrown) -> {
                failure.compareAndSet(null, thrown);
                stop();
            });
            worker.start();
            workers.add(worker);
        }
        for (Thread worker : workers) {
            worker.join();
        }
        if (failure.get() instanceof RuntimeException thrown) {
            throw thrown;
        }
        if (failure.get() instanceof Error thrown) {
            throw thrown;
        }
    }

    /** No game that ends after this is counted. */
    public final void stop() {
        stopped = true;
    }

    final boolean isStopped() {
        return stopped;
    }
}
