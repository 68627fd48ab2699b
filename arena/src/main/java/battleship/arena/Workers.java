package battleship.arena;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Shares numbered jobs among threads. The first failure stops them, and is thrown once they have all returned. */
final class Workers {
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile boolean stopped;

    void run(int threads, long jobs, LongConsumer job) throws InterruptedException {
        AtomicLong next = new AtomicLong();
        List<Thread> workers = new ArrayList<>();
        while (workers.size() < Math.min(threads, jobs)) {
            Thread worker = new Thread(
                    () -> {
                        for (long at = next.getAndIncrement(); at < jobs && !stopped; at = next.getAndIncrement()) {
                            job.accept(at);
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

    void stop() {
        stopped = true;
    }

    boolean isStopped() {
        return stopped;
    }
}
