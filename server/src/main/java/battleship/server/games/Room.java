package battleship.server.games;

import battleship.rules.Seat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;

/** A game in this server's memory, with those who are watching it from here. */
public final class Room {
    /** Held from deciding on a move until it is stored, so that a game has one writer on each server. */
    final ReentrantLock writing = new ReentrantLock();

    final AtomicBoolean thinking = new AtomicBoolean();

    /** Whether the store may hold a move that this room lacks. */
    volatile boolean stale;

    private final Map<Watcher, Optional<Seat>> watchers = new LinkedHashMap<>(4);
    private final Scenery scenery;
    private volatile Match match;

    private int connectedElsewhere;
    private boolean hasRematch;

    /** Someone with a live connection. */
    public interface Watcher {
        /** It must not block. */
        void show(String view);
    }

    Room(Match match) {
        this.match = match;
        scenery = new Scenery(match.setup().rules());
    }

    public Match match() {
        return match;
    }

    public synchronized Scene scene() {
        return new Scene(match, connected(), hasRematch, scenery.at(match));
    }

    synchronized Scene advance(Match next) {
        match = next;
        return broadcast();
    }

    synchronized boolean hasRematch() {
        return hasRematch;
    }

    synchronized void announceRematch() {
        if (!hasRematch) {
            hasRematch = true;
            broadcast();
        }
    }

    /** Adds a watcher, or changes its seat, and shows it the game. */
    synchronized void watch(Watcher watcher, Optional<Seat> seat) {
        int before = connected();
        watchers.put(watcher, seat);
        if (connected() == before) {
            watcher.show(scene().viewFor(seat));
        } else {
            broadcast();
        }
    }

    synchronized void leave(Watcher watcher) {
        int before = connected();
        watchers.remove(watcher);
        if (connected() != before) {
            broadcast();
        }
    }

    synchronized void setConnectedElsewhere(int seats) {
        int before = connected();
        connectedElsewhere = seats;
        if (connected() != before) {
            broadcast();
        }
    }

    synchronized boolean isWatched() {
        return !watchers.isEmpty();
    }

    /** The seats with a connection to this server, a bit each. */
    synchronized int connectedHere() {
        int seats = 0;
        for (Optional<Seat> seat : watchers.values()) {
            seats |= seat.isPresent() ? 1 << seat.get().index() : 0;
        }
        return seats;
    }

    synchronized int connected() {
        return connectedHere() | connectedElsewhere;
    }

    private Scene broadcast() {
        Scene scene = scene();
        // A send that fails at once removes its watcher.
        new LinkedHashMap<>(watchers).forEach((watcher, seat) -> watcher.show(scene.viewFor(seat)));
        return scene;
    }
}
