package battleship.server.database;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.LockSupport;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** Carries short lines between the servers of one PostgreSQL, by LISTEN and NOTIFY. Lines can be lost. */
public final class Bus implements AutoCloseable {
    /** A server that has said nothing for this long is gone. */
    public static final Duration SILENCE = Duration.ofSeconds(6);

    private static final int MOST_CHARACTERS = 7000;
    private static final int HEARTBEAT_MILLIS = 1500;

    private final String self = UUID.randomUUID().toString();
    private final BlockingQueue<String> outbox = new ArrayBlockingQueue<>(100_000);
    private final Database database;
    private volatile boolean closed;

    /** Hears the other servers, on the bus's threads. */
    public interface Listener {
        /** A heartbeat has no lines. */
        void heard(String server, List<String> lines);

        /** Lines may have been lost, in either direction. */
        void resumed();
    }

    public Bus(Database database) {
        this.database = database;
    }

    public void start(Listener listener) {
        for (Runnable job : List.<Runnable>of(() -> listen(listener), () -> send(listener))) {
            Thread thread = new Thread(job, "bus");
            thread.setDaemon(true);
            thread.start();
        }
    }

    public void say(String line) {
        if (database.isShared()) {
            outbox.offer(line);
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    private void send(Listener listener) {
        boolean lost = false;
        while (!closed) {
            try {
                StringBuilder message = new StringBuilder(self);
                for (String line = outbox.poll(HEARTBEAT_MILLIS, MILLISECONDS);
                        line != null;
                        line = message.length() < MOST_CHARACTERS ? outbox.poll() : null) {
                    message.append('\n').append(line);
                }
                database.texts("SELECT pg_notify('battleship', ?)", message.toString());
                if (lost) {
                    lost = false;
                    listener.resumed();
                }
            } catch (Unavailable down) {
                lost = true;
                outbox.clear();
            } catch (InterruptedException stop) {
                return;
            }
        }
    }

    private void listen(Listener listener) {
        while (!closed) {
            try (Connection connection = database.ownConnection();
                    Statement statement = connection.createStatement()) {
                statement.execute("LISTEN battleship");
                listener.resumed();
                receive(connection.unwrap(PGConnection.class), listener);
            } catch (SQLException down) {
                LockSupport.parkNanos(MILLISECONDS.toNanos(500));
            }
        }
    }

    /** This server hears its own heartbeats, so silence means that the connection is dead. */
    private void receive(PGConnection connection, Listener listener) throws SQLException {
        while (!closed) {
            PGNotification[] notifications = connection.getNotifications((int) SILENCE.toMillis());
            if (notifications == null || notifications.length == 0) {
                return;
            }
            for (PGNotification notification : notifications) {
                List<String> lines = notification.getParameter().lines().toList();
                if (!lines.isEmpty() && !lines.get(0).equals(self)) {
                    listener.heard(lines.get(0), lines.subList(1, lines.size()));
                }
            }
        }
    }
}
