package battleship.server.games;

import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import battleship.server.work.Chores;
import battleship.table.Time;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;

/** Pairs strangers. The store lets only one game wait at a time, whichever server made it. */
public final class Pairing {
    /** How long someone who wants to be paired has to connect, before they are taken to have left. */
    private static final long TIME_TO_CONNECT_MILLIS = 15_000;

    /** Long enough for a page to reload. */
    private static final Duration TIME_TO_COME_BACK = Duration.ofMillis(1500);

    private final Store store;
    private final Rooms rooms;
    private final Lobby lobby;
    private final Chores chores;
    private final Time time;

    /** Without it, a crowd that came at once would all race for the same seat, again and again. */
    private final ReentrantLock queue = new ReentrantLock(true);

    public Pairing(Store store, Rooms rooms, Lobby lobby, Chores chores, Time time) {
        this.store = store;
        this.rooms = rooms;
        this.lobby = lobby;
        this.chores = chores;
        this.time = time;
    }

    /** Joins whoever is waiting for a stranger, or starts to wait. Chance picks the first comer's seat. */
    public Ticket pair(Applicant person) {
        Locks.take(queue);
        try {
            while (true) {
                Optional<Ticket> ticket = lobby.earlierTicket(person).or(() -> {
                    Optional<Room> waiting = store.waitingToBePaired().flatMap(rooms::find);
                    return waiting.isPresent() ? pairWith(waiting.get(), person) : waitForAStranger(person);
                });
                if (ticket.isPresent()) {
                    return ticket.get();
                }
            }
        } finally {
            queue.unlock();
        }
    }

    /** A connection to a game has closed. */
    public void disconnected(Room room) {
        if (room.stored().access() == StoredGame.Access.PAIRED && room.game().phase() == Phase.WAITING) {
            chores.later(TIME_TO_COME_BACK, () -> {
                if (room.audience().havePlayersLeft()) {
                    room.play(Seating.leaveTheQueue());
                }
            });
        }
    }

    private Optional<Ticket> pairWith(Room room, Applicant person) {
        if (room.audience().havePlayersLeft()
                || (room.audience().connected() == 0
                        && time.now() - room.stored().createdAt() > TIME_TO_CONNECT_MILLIS)) {
            room.play(Seating.leaveTheQueue());
            return Optional.empty();
        }
        Verdict<Ticket> joined = lobby.join(room, person);
        boolean tooLate = joined.refusal()
                .filter(refusal -> refusal.reason() == Reason.NOT_NOW)
                .isPresent();
        return tooLate ? Optional.empty() : Optional.of(joined.orElseThrow());
    }

    private Optional<Ticket> waitForAStranger(Applicant person) {
        Setup setup = Setup.of(Preset.CLASSIC.rules(), List.of(Player.AWAITED, Player.AWAITED))
                .orElseThrow();
        return lobby.open(setup, person, setup.seats().get(new SecureRandom().nextInt(2)), 0, StoredGame.Access.PAIRED);
    }
}
