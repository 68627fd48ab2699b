package battleship.server.http;

import battleship.rules.Seat;
import battleship.server.games.Room;
import battleship.server.games.Watcher;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/** One WebSocket. A view that it has no room for is skipped, and it is shown the latest when there is room again. */
final class LiveSocket implements Watcher {
    private static final int MOST_UNSENT = 64 * 1024;
    private static final int MOST_UNANSWERED_PINGS = 3;

    final Room room;
    final String address;
    volatile Optional<Seat> seat;
    volatile boolean away;

    private final Session session;
    private final Outbox outbox;
    private final AtomicInteger unansweredPings = new AtomicInteger();
    private int unsent;
    private int stuckSeconds;
    private boolean skipped;

    LiveSocket(Room room, Optional<Seat> seat, boolean away, String address, Session session, Outbox outbox) {
        this.room = room;
        this.seat = seat;
        this.away = away;
        this.address = address;
        this.session = session;
        this.outbox = outbox;
    }

    @Override
    public Optional<Seat> seat() {
        return seat;
    }

    @Override
    public boolean isAway() {
        return away;
    }

    @Override
    public void show(String view) {
        int size = view.length();
        synchronized (this) {
            skipped = unsent > MOST_UNSENT;
            if (skipped || !outbox.admit(this, size, unsent == 0 && (seat.isPresent() || size < SendBudget.SMALL))) {
                return;
            }
            unsent += size;
        }
        session.sendText(view, Callback.from(() -> sent(size), failure -> sent(size)));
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

    /** Asked each second: for how many it has been sending a view. */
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
