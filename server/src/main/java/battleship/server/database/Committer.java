package battleship.server.database;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/**
 * Writes in groups: whatever arrives during one commit goes into the next, so a slow disk costs time and not rate. A
 * write that meets another server's lock is taken out of its group and retried apart, so that it holds up no other game.
 */
final class Committer implements AutoCloseable {
    private static final int MOST_IN_A_GROUP = 1000;
    private static final int PATIENCE_SECONDS = 5;
    private static final int RETRY_MILLIS = 20;
    private static final long FAILING_NANOS = SECONDS.toNanos(5);

    private final Connections connections;

    private final Consumer<String> lateWrites;
    private final BlockingQueue<Write> queue = new ArrayBlockingQueue<>(10_000);
    private final BlockingQueue<Write> locked = new LinkedBlockingQueue<>();
    private final List<Thread> threads = List.of(
            new Thread(() -> commitFrom(queue, MOST_IN_A_GROUP), "committer"),
            new Thread(() -> commitFrom(locked, 1), "locked writes"));
    private volatile long failedAt = System.nanoTime() - FAILING_NANOS;
    private volatile boolean closed;

    /** The listener hears of a game whose write was made after its caller had stopped waiting. */
    Committer(Connections connections, Consumer<String> lateWrites) {
        this.connections = connections;

        this.lateWrites = lateWrites;
        for (Thread thread : threads) {
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Returns once the write is durable, or has lost to another. */
    boolean write(String game, Change change) {
        Write write = new Write(game, change.guards, change.updates, new CompletableFuture<>());
        if (closed || !queue.offer(write)) {
            throw new Unavailable(Message.of("problem.too-busy-to-store"));
        }
        try {
            return write.won().get(PATIENCE_SECONDS, SECONDS);
        } catch (ExecutionException failure) {
            throw (Unavailable) requireNonNull(failure.getCause());
        } catch (TimeoutException | InterruptedException slow) {
            if (!write.won().cancel(false) && !write.won().isCompletedExceptionally()) {
                return write.won().join();
            }
            throw new Unavailable(Message.of("problem.database-silent"));
        }
    }

    /** Whether a write has failed in the last seconds with no move stored since, or none can be made at all. */
    boolean isFailing() {
        return System.nanoTime() - failedAt < FAILING_NANOS || !threads.stream().allMatch(Thread::isAlive);
    }

    @Override
    public void close() {
        closed = true;
        try {
            for (Thread thread : threads) {
                thread.join(SECONDS.toMillis(PATIENCE_SECONDS));
            }
        } catch (InterruptedException hurry) {
            Thread.currentThread().interrupt();
        }
    }

    private void commitFrom(BlockingQueue<Write> source, int most) {
        List<Write> group = new ArrayList<>(most);
        while (!closed || !source.isEmpty()) {
            try {
                group.clear();
                Write first = source.poll(100, MILLISECONDS);
                if (first != null) {
                    group.add(first);
                    source.drainTo(group, most - 1);
                    group.removeIf(write -> write.won().isDone());
                    if (!group.isEmpty() && !commit(group) && most == 1) {
                        connections.endFrozenTransactions();
                        Thread.sleep(RETRY_MILLIS / locked.size());
                    }
                }
            } catch (InterruptedException stop) {
                return;
            } catch (RuntimeException | Error failure) {
                // Even out of memory it goes on: without it no move is ever stored again.
                failedAt = System.nanoTime();
                fail(group, failure);
            }
        }
    }

    /** Says whether it met no lock. */
    private boolean commit(List<Write> group) {
        Optional<boolean[]> won = connections.unlessLocked(handle -> Write.all(group, handle));
        if (won.isPresent()) {
            for (int at = 0; at < group.size(); at++) {
                complete(group.get(at), won.get()[at]);
            }
        } else if (group.size() == 1) {
            locked.add(group.get(0));
        } else {
            commit(group.subList(0, group.size() / 2));
            commit(group.subList(group.size() / 2, group.size()));
        }
        return won.isPresent();
    }

    private void complete(Write write, boolean won) {
        if (!write.guards().isEmpty()) {
            failedAt = System.nanoTime() - FAILING_NANOS;
        }
        if (!write.won().complete(won) && won) {
            lateWrites.accept(write.game());
        }
    }

    private static void fail(List<Write> group, Throwable failure) {
        try {
            if (!(failure instanceof Unavailable)) {
                Failures.report(failure);
            }
            Throwable cause =
                    failure instanceof Unavailable ? failure : new Unavailable(Message.of("problem.not-stored"));
            group.forEach(write -> write.won().completeExceptionally(cause));
        } catch (OutOfMemoryError still) {
            // Their callers stop waiting by themselves.
        }
    }
}
