package battleship.terminal.online;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;

/** Where the threads that listen to a server leave word for the one that runs the screens. */
public final class Inbox {
    private final Semaphore news = new Semaphore(0);
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    /** Any thread may say that there is something to catch up on. */
    public void signal() {
        news.release();
    }

    public void await() {
        news.acquireUninterruptibly();
        news.drainPermits();
    }

    public void await(Duration longest) throws InterruptedException {
        news.tryAcquire(longest.toMillis(), MILLISECONDS);
        news.drainPermits();
    }

    /** Only the screens' thread may ask a question, or end the program. */
    void post(Runnable task) {
        tasks.add(task);
        signal();
    }

    void runTasks() {
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            task.run();
        }
    }
}
