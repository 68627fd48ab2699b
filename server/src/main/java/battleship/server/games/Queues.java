package battleship.server.games;

import static java.util.Objects.requireNonNull;

import battleship.rules.Rules;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;

/** Threads that are shared out by rule set. Each has a queue and at most one thread, so a costly one holds up no other. */
final class Queues {
    static final int MOST_WAITING = 64;
    private static final int MOST_WAITING_IN_ALL = 2 * MOST_WAITING;

    private final ExecutorService threads;
    private final Map<Rules, Queue<Runnable>> queues = new HashMap<>();
    private int waiting;

    Queues(ExecutorService threads) {
        this.threads = threads;
    }

    /** It refuses a job when the queue is full. */
    Executor of(Rules rules) {
        return job -> add(rules, job);
    }

    private synchronized void add(Rules rules, Runnable job) {
        Queue<Runnable> queue = queues.get(rules);
        if (waiting == MOST_WAITING_IN_ALL || (queue != null && queue.size() == MOST_WAITING)) {
            throw new RejectedExecutionException();
        }
        if (queue == null) {
            start(rules, job);
            queues.put(rules, new ArrayDeque<>());
        } else {
            queue.add(job);
        }
        waiting++;
    }

    private void start(Rules rules, Runnable job) {
        threads.execute(() -> {
            try {
                job.run();
            } finally {
                startNext(rules);
            }
        });
    }

    /** It goes behind the other rule sets' jobs. */
    private synchronized void startNext(Rules rules) {
        waiting--;
        Runnable next = requireNonNull(queues.get(rules)).poll();
        if (next == null || threads.isShutdown()) {
            queues.remove(rules);
        } else {
            start(rules, next);
        }
    }
}
