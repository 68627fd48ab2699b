package battleship.server.games;

import battleship.rules.Seat;
import battleship.table.HostedGame;
import java.lang.ref.WeakReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Those who are watching one game from this server, and what there is to show them. It never waits for the database. */
public final class Audience {
    private final Snapshot.Source source;
    private final Map<Watcher, Optional<Seat>> watchers = new LinkedHashMap<>(4);
    private HostedGame game;
    private Details details;
    private List<ChatLine> chat = List.of();
    private String standings = "";
    private WeakReference<Snapshot> broadcast = new WeakReference<>(null);
    private int connectedElsewhere;
    private boolean hasHadAPlayer;

    Audience(Snapshot.Source source, HostedGame game, List<StoredSeat> seats) {
        this.source = source;
        this.game = game;
        details = Details.of(seats);
    }

    public synchronized Snapshot snapshot() {
        return new Snapshot(source, game, details, chat, standings);
    }

    /** For a watcher that could not be sent everything, or has asked again. */
    public synchronized void showAgain(Watcher watcher) {
        if (watchers.containsKey(watcher)) {
            watcher.show(snapshot());
        }
    }

    /** The message about the game's tournament. */
    public synchronized void setStandings(String message) {
        if (!standings.equals(message)) {
            standings = message;
            broadcast();
        }
    }

    /** The moment that was last broadcast, whose views are made already. Its clock may be a little behind. */
    synchronized Snapshot lastShown() {
        Snapshot last = broadcast.get();
        return last == null ? snapshot() : last;
    }

    synchronized void show(HostedGame next) {
        details = next.version() == game.version() ? details.revised() : details;
        game = next;
        broadcast();
    }

    /** For a change to the players, which may come with a move. */
    synchronized void show(HostedGame next, List<StoredSeat> seats) {
        if (next.version() != game.version() || !next.setup().equals(game.setup()) || !seats.equals(details.seats())) {
            game = next;
            update(details.withSeats(seats));
        }
    }

    public synchronized List<StoredSeat> seats() {
        return details.seats();
    }

    public synchronized List<ChatLine> chat() {
        return chat;
    }

    /** The lines may overlap those that it has. */
    public synchronized void addChat(List<ChatLine> lines) {
        List<ChatLine> all = Stream.concat(chat.stream(), lines.stream().filter(line -> line.number() > chat.size()))
                .toList();
        if (all.size() > chat.size()) {
            setChat(all);
        }
    }

    public synchronized void setChat(List<ChatLine> lines) {
        chat = lines;
        broadcast();
    }

    public synchronized RematchState rematch() {
        return details.rematch();
    }

    synchronized void setRematch(RematchState state) {
        if (!rematch().isFinal() && state.compareTo(rematch()) > 0) {
            update(details.withRematch(state));
        }
    }

    /** Adds a watcher, or takes note of its new seat, and shows it the game. */
    synchronized void add(Watcher watcher) {
        watchers.put(watcher, watcher.seat());
        if (!noteConnections()) {
            showAgain(watcher);
        }
    }

    synchronized void remove(Watcher watcher) {
        watchers.remove(watcher);
        noteConnections();
    }

    void dismiss() {
        present().forEach(Watcher::dismiss);
    }

    synchronized void setConnectedElsewhere(int seats) {
        connectedElsewhere = seats;
        noteConnections();
    }

    public synchronized boolean isEmpty() {
        return watchers.isEmpty();
    }

    /** Whether the person in a seat is connected to this server, and looking. */
    synchronized boolean isThere(Seat seat) {
        return watchers.keySet().stream()
                .anyMatch(watcher -> watcher.seat().equals(Optional.of(seat)) && !watcher.isAway());
    }

    /** Whether a player has been connected, and none is now. */
    public synchronized boolean havePlayersLeft() {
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

    public synchronized int connected() {
        return details.connected();
    }

    /** Says whether they have changed, which everyone has then been shown. */
    private boolean noteConnections() {
        int now = connectedHere() | connectedElsewhere;
        hasHadAPlayer |= now != 0;
        boolean changed = now != details.connected();
        if (changed) {
            update(details.withConnected(now));
        }
        return changed;
    }

    private void update(Details next) {
        details = next;
        broadcast();
    }

    /** A copy, since a send that fails at once removes its watcher. */
    private synchronized List<Watcher> present() {
        return List.copyOf(watchers.keySet());
    }

    private void broadcast() {
        broadcast.clear();
        if (!watchers.isEmpty()) {
            Snapshot now = snapshot();
            broadcast = new WeakReference<>(now);
            for (Watcher watcher : present()) {
                // Removing a watcher may make a newer broadcast, which the rest must not go back from.
                watcher.show(now.revision() == details.revision() ? now : lastShown());
            }
        }
    }
}
