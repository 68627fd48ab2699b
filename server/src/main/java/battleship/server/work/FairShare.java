package battleship.server.work;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.rules.words.Message;
import battleship.server.store.Unavailable;
import battleship.solver.work.Checkpoint;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Shares the processors among the solver's jobs. Whichever has had the least time runs, and the others pause at their
 * next {@link Checkpoint}, so cheap work never waits for costly work to end.
 *
 * <p>A paused job keeps its memory. So only a few may be past their first moments at once, and another that gets that
 * far starts again when one of them has ended.
 */
public final class FairShare {
    static final int LONG_JOBS_AT_ONCE = 8;
    static final int MOST_LONG_JOBS = 72;
    static final long LONG_NANOS = MILLISECONDS.toNanos(300);
    private static final long SLICE_NANOS = MILLISECONDS.toNanos(10);

    private final LongSupplier nanos;
    private final Semaphore memory = new Semaphore(LONG_JOBS_AT_ONCE, true);
    private final AtomicInteger waitingForMemory = new AtomicInteger();
    private final AtomicLong arrivals = new AtomicLong();
    private final Queue<Job> paused =
            new PriorityQueue<>(Comparator.<Job>comparingLong(job -> job.used).thenComparingLong(job -> job.number));
    private int idleProcessors;

    private final class Job {
        final long number = arrivals.getAndIncrement();
        final Semaphore resumed = new Semaphore(0);
        long used;
        long runningSince;
        boolean hasMemory;
        boolean startsAgain;
    }

    public FairShare(int processors, LongSupplier nanos) {
        this.nanos = nanos;
        idleProcessors = processors;
    }

    /** Does the work on this thread. It may be cut short and done again, so it must change nothing until it ends. */
    public <T> T run(Supplier<T> work) {
        Job job = new Job();
        try {
            try {
                return attempt(job, work);
            } catch (RuntimeException failure) {
                if (!job.startsAgain) {
                    throw failure;
                }
            }
            awaitMemory(job);
            return attempt(job, work);
        } finally {
            if (job.hasMemory) {
                memory.release();
            }
        }
    }

    private <T> T attempt(Job job, Supplier<T> work) {
        take(job);
        try {
            return Checkpoint.supervising(() -> giveWay(job), work);
        } finally {
            release();
        }
    }

    private void giveWay(Job job) {
        long ran = nanos.getAsLong() - job.runningSince;
        if (ran < SLICE_NANOS) {
            return;
        }
        job.used += ran;
        if (job.used > LONG_NANOS && !job.hasMemory) {
            job.hasMemory = !memory.hasQueuedThreads() && memory.tryAcquire();
            if (!job.hasMemory) {
                job.startsAgain = true;
                throw busy();
            }
        }
        synchronized (this) {
            paused.add(job);
            release();
        }
        awaitResuming(job);
    }

    private void awaitMemory(Job job) {
        try {
            if (waitingForMemory.incrementAndGet() > MOST_LONG_JOBS - LONG_JOBS_AT_ONCE) {
                throw busy();
            }
            memory.acquireUninterruptibly();
            job.hasMemory = true;
        } finally {
            waitingForMemory.decrementAndGet();
        }
    }

    private void take(Job job) {
        synchronized (this) {
            paused.add(job);
            if (idleProcessors > 0) {
                idleProcessors--;
                release();
            }
        }
        awaitResuming(job);
    }

    private void awaitResuming(Job job) {
        job.resumed.acquireUninterruptibly();
        job.runningSince = nanos.getAsLong();
    }

    /** Hands a processor to the job that has had the least time. */
    private synchronized void release() {
        Job next = paused.poll();
        if (next == null) {
            idleProcessors++;
        } else {
            next.resumed.release();
        }
    }

    private static Unavailable busy() {
        return new Unavailable(Message.of("problem.solver-busy"));
    }
}
