package battleship.benchmarks;

import battleship.solver.work.Checkpoint;
import battleship.solver.work.Memory;
import java.lang.management.ManagementFactory;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the solver's jobs as a server would, and finds those that claim too much, hold more than they claim, or take too long. */
final class Meter {
    /** What a server with 700 MB has for large jobs. */
    private static final long MOST_BYTES = 700L << 20 >> 2;

    /** For the classes and constants that a job is the first to use. */
    private static final long SLACK = 3 << 20;

    private final long mostNanos;
    private final Map<String, Worst> byJob = new TreeMap<>();
    private boolean hasFaults;
    private long seed;
    private @Nullable Memory ofComputers;

    /** The worst figure of each kind. */
    private static final class Worst {
        int jobs;
        long bytes;
        long nanos;
        long stretch;
    }

    private final class Job {
        final long heldBefore;
        final long started = cpuNanos();
        long claimed;
        long mostClaimed;
        long unclaimed;
        long checkpoints;
        long lastCheckpoint = started;
        long stretch;
        long measuring;

        Job(long heldBefore) {
            this.heldBefore = heldBefore;
        }

        void claim(long bytes) {
            claimed = bytes;
            mostClaimed = Math.max(mostClaimed, bytes);
        }

        void pass() {
            if (++checkpoints % 16 == 0 || checkpoints < 1000) {
                long now = cpuNanos();
                stretch = Math.max(stretch, now - lastCheckpoint);
                if (Long.bitCount(checkpoints) == 1) {
                    weigh();
                }
                lastCheckpoint = cpuNanos();
                measuring += lastCheckpoint - now;
                if (nanos() > mostNanos) {
                    throw new IllegalStateException("A job of seed " + seed + " ran out of time.");
                }
            }
        }

        /** Garbage is collected only if it has to be to settle the matter. */
        void weigh() {
            if (heap() - heldBefore - claimed > SLACK) {
                unclaimed = Math.max(unclaimed, liveHeap() - heldBefore - claimed);
            }
        }

        long nanos() {
            return cpuNanos() - started - measuring;
        }
    }

    Meter(long mostSeconds) {
        mostNanos = TimeUnit.SECONDS.toNanos(mostSeconds);
    }

    /** Starts on another game. */
    void start(long next) {
        seed = next;
        ofComputers = null;
    }

    /** For a job of the game's computers, which holds all that their earlier ones left. */
    <T> T ofComputers(String name, Supplier<T> work) {
        long kept = ofComputers == null ? 0 : ofComputers.bytes();
        return run(name, kept, () -> {
            if (ofComputers != null) {
                Memory.current().takeOver(ofComputers);
            }
            ofComputers = Memory.current();
            return work.get();
        });
    }

    <T> T of(String name, Supplier<T> work) {
        return run(name, 0, work);
    }

    boolean hasFaults() {
        return hasFaults;
    }

    private <T> T run(String name, long kept, Supplier<T> work) {
        Job job = new Job(liveHeap() - kept);
        T result = Memory.accounting(job::claim, () -> Checkpoint.supervising(job::pass, work));
        long nanos = job.nanos();
        Worst worst = byJob.computeIfAbsent(name, first -> new Worst());
        worst.jobs++;
        worst.bytes = Math.max(worst.bytes, job.mostClaimed);
        worst.nanos = Math.max(worst.nanos, nanos);
        worst.stretch = Math.max(worst.stretch, Math.max(job.stretch, cpuNanos() - job.lastCheckpoint));
        job.weigh();
        boolean isFault = job.mostClaimed > MOST_BYTES || job.unclaimed > SLACK || nanos > mostNanos;
        hasFaults |= isFault;
        if (isFault || nanos > 2e9) {
            System.out.printf(
                    Locale.ROOT,
                    "  %s%s: %.1f s, claimed %.1f MB, held %.1f MB beyond that%n",
                    isFault ? "FAULT in " : "",
                    name,
                    nanos / 1e9,
                    job.mostClaimed / 1e6,
                    job.unclaimed / 1e6);
        }
        return result;
    }

    @Override
    public String toString() {
        StringBuilder table = new StringBuilder(
                "The worst of each job: memory claimed, processor time, and time between checkpoints");
        byJob.forEach((name, worst) -> table.append(String.format(
                Locale.ROOT,
                "%n%-7s%6d jobs%7.1f MB%7.2f s%7.2f s",
                name,
                worst.jobs,
                worst.bytes / 1e6,
                worst.nanos / 1e9,
                worst.stretch / 1e9)));
        return table.toString();
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private static long heap() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static long liveHeap() {
        System.gc();
        return heap();
    }
}
