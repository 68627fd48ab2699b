package battleship.server.games;

import battleship.rules.Seat;
import battleship.table.HostedGame;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Those who are watching one game from this server, and what they have been shown. It never waits for the database. */
public final class Audience {
    private final Snapshot.Source source;
    private final Map<Watcher, Optional<Seat>> watchers = new LinkedHashMap<>(4);
    private HostedGame game;
    private RematchState rematch = RematchState.NONE;
    private WeakReference<Snapshot> broadcast = new WeakReference<>(null);
    private int connectedElsewhere;
    private boolean hasHadAPlayer;

    Audience(Snapshot.Source source, HostedGame game) {
        this.source = source;
        this.game = game;
    }

    public synchronized Snapshot snapshot() {
        return new Snapshot(source, game, connected(), rematch);
    }

    /** The moment that was last broadcast, whose views are made already. Its clock may be a little behind. */
    synchronized Snapshot lastShown() {
        Snapshot last = broadcast.get();
        return last == null ? snapshot() : last;
    }

    /** For a watcher that could not be sent the last view. */
    public synchronized void showAgain(Watcher watcher) {
        if (watchers.containsKey(watcher)) {
            watcher.show(snapshot().viewFor(watcher.seat()));
        }
    }

    synchronized void show(HostedGame next) {
        game = next;
        broadcast();
    }

    synchronized RematchState rematch() {
        return rematch;
    }

    synchronized void setRematch(RematchState state) {
        if (!rematch.isFinal() && state.compareTo(rematch) > 0) {
            rematch = state;
            broadcast();
        }
    }

    /** Adds a watcher, or takes note of its new seat, and shows it the game. */
    synchronized void add(Watcher watcher) {
        if (!changeConnections(() -> watchers.put(watcher, watcher.seat()))) {
            showAgain(watcher);
        }
    }

    synchronized void remove(Watcher watcher) {
        changeConnections(() -> watchers.remove(watcher));
    }

    synchronized void setConnectedElsewhere(int seats) {
        changeConnections(() -> connectedElsewhere = seats);
    }

    synchronized boolean isEmpty() {
        return watchers.isEmpty();
    }

    /** Whether the person in a seat is connected to this server, and looking. */
    synchronized boolean isThere(Seat seat) {
        return watchers.keySet().stream()
                .anyMatch(watcher -> watcher.seat().equals(Optional.of(seat)) && !watcher.isAway());
    }

    /** Whether a player has been connected, and none is now. */
    synchronized boolean havePlayersLeft() {
        return hasHadAPlayer && connected() == 0;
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

    /** Says whether that made a difference, which everyone has then been shown. */
    private boolean changeConnections(Runnable change) {
        int before = connected();
        change.run();
        int after = connected();
        hasHadAPlayer |= after != 0;
        if (after != before) {
            broadcast();
        }
        return after != before;
    }

    private void broadcast() {
        broadcast.clear();
        if (!watchers.isEmpty()) {
            Snapshot snapshot = snapshot();
            broadcast = new WeakReference<>(snapshot);
            // A send that fails at once removes its watcher.
            new LinkedHashMap<>(watchers).forEach((watcher, seat) -> watcher.show(snapshot.viewFor(seat)));
        }
    }
}
