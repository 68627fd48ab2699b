package battleship.server.database;

import static java.util.concurrent.TimeUnit.SECONDS;

import battleship.rules.words.Message;
import java.util.concurrent.locks.ReentrantLock;

/** Locks that are held while the database is asked. Behind one that does not answer, requests must not pile up. */
public final class Locks {
    private static final int PATIENCE_SECONDS = 3;

    private Locks() {}

    public static void take(ReentrantLock lock) {
        try {
            if (lock.tryLock(PATIENCE_SECONDS, SECONDS)) {
                return;
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        throw new Unavailable(Message.of("problem.waiting-for-database"));
    }
}
