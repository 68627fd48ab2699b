package battleship.server.work;

import java.time.Duration;

/** The time, and jobs that wait for it. A test moves its own by hand. */
public interface Scheduler {
    /** In milliseconds since 1970. */
    long now();

    /** Runs a job on another thread, where it may block. */
    void later(Duration delay, Runnable job);
}
