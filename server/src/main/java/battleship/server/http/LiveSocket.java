package battleship.server.http;

import battleship.rules.Seat;
import battleship.server.games.Room;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** One WebSocket. A client that does not read costs a few views' memory: it skips to the latest when it reads again. */
final class LiveSocket implements Room.Watcher {
    private static final int MOST_UNSENT = 64 * 1024;

    final Room room;
    final String address;
    volatile Optional<Seat> seat;

    private final Session session;
    private int unsent;
    private boolean quiet;
    private @Nullable String skippedTo;

    LiveSocket(Room room, Optional<Seat> seat, String address, Session session) {
        this.room = room;
        this.seat = seat;
        this.address = address;
        this.session = session;
    }

    @Override
    public synchronized void show(String view) {
        if (unsent > MOST_UNSENT) {
            skippedTo = view;
            return;
        }
        skippedTo = null;
        quiet = false;
        int size = view.length();
        unsent += size;
        session.sendText(view, Callback.from(() -> sent(size), failure -> {}));
    }

    /** Unless something was sent since the last time, or is waiting to be. */
    synchronized void pingIfQuiet() {
        quiet = !quiet;
        if (!quiet && unsent == 0) {
            session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
        }
    }

    private synchronized void sent(int size) {
        unsent -= size;
        if (skippedTo != null) {
            show(skippedTo);
        }
    }
}
