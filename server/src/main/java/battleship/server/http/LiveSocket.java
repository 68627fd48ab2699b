package battleship.server.http;

import io.javalin.http.HttpStatus;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/** One WebSocket. It turns away a message that it has no room for, and resumes its feed when there is room again. */
public final class LiveSocket {
    private static final int MOST_UNSENT = 64 * 1024;
    private static final int MOST_UNANSWERED_PINGS = 3;

    /** WebSocket close codes for applications start here. */
    private static final int CLOSE_CODES = 4000;

    final Feed feed;
    final String address;

    private final Session session;
    private final Outbox outbox;
    private final AtomicInteger unansweredPings = new AtomicInteger();
    private int unsent;
    private int stuckSeconds;
    private boolean skipped;

    public LiveSocket(Feed.Opening opening, String address, Session session, Outbox outbox) {
        this.address = address;
        this.session = session;
        this.outbox = outbox;
        feed = opening.on(this);
    }

    /** Says whether it is on its way. It never blocks. */
    public boolean send(String message, boolean toAPlayer) {
        int size = message.length();
        synchronized (this) {
            boolean isFull = unsent > MOST_UNSENT;
            skipped |= isFull;
            if (isFull || !outbox.admit(this, size, unsent == 0 && (toAPlayer || size < SendBudget.SMALL))) {
                return false;
            }
            unsent += size;
        }
        session.sendText(message, Callback.from(() -> sent(size), failure -> sent(size)));
        return true;
    }

    /** With the code for an HTTP status. */
    public void close(int status) {
        session.close(CLOSE_CODES + status, HttpStatus.forStatus(status).getMessage(), Callback.NOOP);
    }

    /** Jetty takes its own pings for signs of life, so only a missing pong shows that the client has gone. */
    void ping() {
        if (unansweredPings.incrementAndGet() > MOST_UNANSWERED_PINGS) {
            drop();
        } else {
            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }

    void heardPong() {
        unansweredPings.set(0);
    }

    /** Asked each second: for how many it has been sending a message. */
    synchronized int secondsStuck() {
        stuckSeconds = unsent > 0 ? stuckSeconds + 1 : 0;
        return stuckSeconds;
    }

    void drop() {
        session.disconnect();
    }

    private void sent(int size) {
        boolean behind;
        synchronized (this) {
            unsent -= size;
            stuckSeconds = 0;
            behind = skipped && unsent <= MOST_UNSENT;
            skipped &= !behind;
        }
        outbox.sent(size, behind ? Optional.of(this) : Optional.empty());
    }
}
