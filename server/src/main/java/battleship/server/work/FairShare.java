package battleship.server.work;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import battleship.rules.words.Message;
import battleship.server.database.Unavailable;
import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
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
 * <p>A paused job keeps its memory, so each needs room for what it claims in its {@link Memory}, and only a few may be
 * past their first moments at once. One that finds no room lets go of everything, and starts again when there is some.
 * Small jobs have room of their own, which large ones cannot fill.
 */
public final class FairShare {
    static final int LONG_JOBS_AT_ONCE = 8;
    static final int MOST_LONG_JOBS = 72;
    static final long LONG_NANOS = MILLISECONDS.toNanos(300);
    /** Memory is handed out in blocks of so many bytes. */
    private static final int BLOCK = 1 << 18;

    private static final long SLICE_NANOS = MILLISECONDS.toNanos(10);

    private final LongSupplier nanos;
    private final Pool longJobs = new Pool(LONG_JOBS_AT_ONCE);
    private final Pool smallJobs;
    private final Pool largeJobs;
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicLong arrivals = new AtomicLong();
    private final Queue<Job> paused =
            new PriorityQueue<>(Comparator.<Job>comparingLong(job -> job.used).thenComparingLong(job -> job.number));
    private int idleProcessors;

    private final class Job {
        final long number = arrivals.getAndIncrement();
        final Semaphore resumed = new Semaphore(0);
        long used;
        long runningSince;
        boolean isLong;

        /** The most memory that it has asked for. */
        int blocks;

        boolean startsAgain;
        final Share place = new Share(longJobs);
        final Share small = new Share(smallJobs);
        final Share large = new Share(largeJobs);

        boolean isLarge() {
            return blocks > mostOfASmallJob();
        }
    }

    private record Pool(int size, Semaphore free) {
        Pool(int size) {
            this(size, new Semaphore(size, true));
        }
    }

    /** What one job has of a pool. If it needs more than there is, it has the pool to itself. */
    private static final class Share {
        private final Pool pool;
        private int held;

        Share(Pool pool) {
            this.pool = pool;
        }

        /** Only a job that has some already goes before those that wait. */
        boolean tryFor(int wanted) {
            int more = Math.min(wanted, pool.size) - held;
            if (more > 0 && ((held == 0 && pool.free.hasQueuedThreads()) || !pool.free.tryAcquire(more))) {
                return false;
            }
            held += Math.max(0, more);
            return true;
        }

        void await(int wanted) {
            held = Math.min(wanted, pool.size);
            pool.free.acquireUninterruptibly(held);
        }

        void release() {
            pool.free.release(held);
            held = 0;
        }
    }

    public FairShare(int processors, LongSupplier nanos) {
        this(processors, Runtime.getRuntime().maxMemory(), nanos);
    }

    /** Small jobs have a sixteenth of the heap, and large ones a quarter. */
    FairShare(int processors, long heap, LongSupplier nanos) {
        this.nanos = nanos;
        idleProcessors = processors;
        smallJobs = new Pool((int) (heap / 16 / BLOCK));
        largeJobs = new Pool((int) (heap / 4 / BLOCK));
    }

    /** Does the work on this thread. It may be cut short and done again, so it must change nothing until it ends. */
    public <T> T run(Supplier<T> work) {
        Job job = new Job();
        while (true) {
            try {
                if (job.startsAgain) {
                    job.startsAgain = false;
                    awaitRoom(job);
                }
                return attempt(job, work);
            } catch (RuntimeException failure) {
                if (!job.startsAgain) {
                    throw failure;
                }
            } finally {
                job.place.release();
                job.small.release();
                job.large.release();
            }
        }
    }

    private <T> T attempt(Job job, Supplier<T> work) {
        take(job);
        try {
            return Memory.accounting(
                    bytes -> findRoom(job, bytes), () -> Checkpoint.supervising(() -> giveWay(job), work));
        } finally {
            release();
        }
    }

    private void findRoom(Job job, long bytes) {
        if (bytes <= (long) job.blocks * BLOCK) {
            return;
        }
        job.blocks = (int) (bytes / BLOCK) + 1;
        if (!(job.isLarge() ? job.large : job.small).tryFor(job.blocks)) {
            // It waits for more than it needs so far, or it might start again at every claim.
            job.blocks = job.isLarge() ? 2 * job.blocks : Math.min(2 * job.blocks, mostOfASmallJob());
            throw cutShort(job);
        }
        if (job.isLarge()) {
            job.small.release();
        }
    }

    /** In blocks. The long jobs together leave some of the small ones' room. */
    private int mostOfASmallJob() {
        return smallJobs.size / (LONG_JOBS_AT_ONCE + 2);
    }

    private void giveWay(Job job) {
        long ran = nanos.getAsLong() - job.runningSince;
        if (ran < SLICE_NANOS) {
            return;
        }
        job.used += ran;
        job.isLong = job.used > LONG_NANOS;
        if (job.isLong && !job.place.tryFor(1)) {
            throw cutShort(job);
        }
        synchronized (this) {
            paused.add(job);
            release();
        }
        awaitResuming(job);
    }

    /** In this order, so that a job that waits holds nothing that a cheaper one needs. */
    private void awaitRoom(Job job) {
        boolean isCostly = job.isLong || job.isLarge();
        try {
            if (isCostly && waiting.incrementAndGet() > MOST_LONG_JOBS - LONG_JOBS_AT_ONCE) {
                throw busy();
            }
            if (job.isLarge()) {
                job.large.await(job.blocks);
            }
            if (job.isLong) {
                job.place.await(1);
            }
            if (!job.isLarge()) {
                job.small.await(job.blocks);
            }
        } finally {
            if (isCostly) {
                waiting.decrementAndGet();
            }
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

    private static Unavailable cutShort(Job job) {
        job.startsAgain = true;
        return busy();
    }

    private static Unavailable busy() {
        return new Unavailable(Message.of("problem.solver-busy"));
    }
}
