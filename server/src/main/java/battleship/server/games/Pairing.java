package battleship.server.games;

import battleship.rules.Preset;
import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;

/** Pairs strangers. The store lets only one game wait at a time, whichever server made it. */
public final class Pairing {
    /** How long someone who wants to be paired has to connect, before they are taken to have left. */
    private static final long TIME_TO_CONNECT_MILLIS = 15_000;

    private final Store store;
    private final Rooms rooms;
    private final Lobby lobby;

    /** Without it, a crowd that came at once would all race for the same seat, again and again. */
    private final ReentrantLock queue = new ReentrantLock(true);

    public Pairing(Store store, Rooms rooms, Lobby lobby) {
        this.store = store;
        this.rooms = rooms;
        this.lobby = lobby;
    }

    /** Joins whoever is waiting for a stranger, or starts to wait. Chance picks the first comer's seat. */
    public Lobby.Ticket pair(Optional<String> name) {
        Locks.take(queue);
        try {
            while (true) {
                Optional<Room> waiting = store.waitingToBePaired().flatMap(rooms::find);
                Optional<Lobby.Ticket> ticket =
                        waiting.isPresent() ? pairWith(waiting.get(), name) : waitForAStranger(name);
                if (ticket.isPresent()) {
                    return ticket.get();
                }
            }
        } finally {
            queue.unlock();
        }
    }

    private Optional<Lobby.Ticket> pairWith(Room room, Optional<String> name) {
        if (room.connected() == 0
                && System.currentTimeMillis() - room.match().stored().createdAt() > TIME_TO_CONNECT_MILLIS) {
            rooms.append(
                    room,
                    match -> match.game().phase() == Phase.WAITING
                            ? Optional.of(Match.Entry.of(new Move.Resign(
                                    match.tokenHashes().keySet().iterator().next(), Exit.ABANDONED)))
                            : Optional.empty());
            return Optional.empty();
        }
        try {
            return Optional.of(lobby.join(room, name));
        } catch (Problem problem) {
            if (problem.status() == 409) {
                return Optional.empty();
            }
            throw problem;
        }
    }

    private Optional<Lobby.Ticket> waitForAStranger(Optional<String> name) {
        Setup setup = Setup.of(Preset.CLASSIC.rules(), List.of(Player.AWAITED, Player.AWAITED))
                .orElseThrow();
        Lobby.Ticket ticket =
                new Lobby.Ticket(Secrets.id(), setup.seats().get(new SecureRandom().nextInt(2)), Secrets.next());
        return lobby.open(
                        Lobby.start(ticket.game(), setup, 0, StoredGame.Access.PAIRED, Optional.empty()), ticket, name)
                ? Optional.of(ticket)
                : Optional.empty();
    }
}
