package battleship.server;

import static java.util.Comparator.comparingLong;

import battleship.server.work.Scheduler;
import java.time.Duration;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** A time that stands still until a test moves it. */
public final class FakeScheduler implements Scheduler {
    private static final Executor THREADS = Executors.newCachedThreadPool(job -> {
        Thread thread = new Thread(job);
        thread.setDaemon(true);
        return thread;
    });

    private final Queue<Job> waiting = new PriorityQueue<>(comparingLong(Job::due));
    private volatile long now = 1_800_000_000_000L;
    private int running;

    private record Job(long due, Runnable work) {}

    @Override
    public long now() {
        return now;
    }

    @Override
    public synchronized void later(Duration delay, Runnable job) {
        if (delay.isZero()) {
            start(job);
        } else {
            waiting.add(new Job(now + delay.toMillis(), job));
        }
    }

    /** Runs each job that falls due to its end, at its own time. */
    public synchronized void pass(Duration time) throws InterruptedException {
        long end = now + time.toMillis();
        for (settle(); !waiting.isEmpty() && waiting.peek().due <= end; settle()) {
            Job job = waiting.remove();
            now = Math.max(now, job.due);
            start(job.work);
        }
        now = end;
    }

    /** The time goes by while every server is frozen or stopped. */
    public synchronized void skip(Duration time) throws InterruptedException {
        settle();
        now += time.toMillis();
    }

    private void settle() throws InterruptedException {
        while (running > 0) {
            wait();
        }
    }

    private void start(Runnable job) {
        running++;
        THREADS.execute(() -> {
            try {
                job.run();
            } finally {
                ended();
            }
        });
    }

    private synchronized void ended() {
        running--;
        notifyAll();
    }
}
