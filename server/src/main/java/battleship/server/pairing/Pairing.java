package battleship.server.pairing;

import static java.util.function.Predicate.not;

import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.database.Locks;
import battleship.server.games.GameSql;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.games.StoredGame;
import battleship.server.games.StoredMove;
import battleship.server.games.StoredSeat;
import battleship.server.games.StoredStatus;
import battleship.server.games.TokenSql;
import battleship.server.lobby.Lobby;
import battleship.server.lobby.Occupant;
import battleship.server.lobby.SeatRequest;
import battleship.server.lobby.Seating;
import battleship.server.lobby.Ticket;
import battleship.server.players.PlayerSql;
import battleship.server.players.SignedIn;
import battleship.server.players.StoredPlayer;
import battleship.server.ratings.Rating;
import battleship.server.ratings.RatingSql;
import battleship.server.work.Chores;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Listener;
import battleship.table.Requests;
import battleship.table.Table;
import battleship.table.Time;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/**
 * Pairs strangers. Each who waits has a game with an open seat, whichever server made it. When two of them come to suit
 * each other, a player is moved from their game into the other's.
 */
public final class Pairing {
    /** How long someone who wants to be paired has to connect, before they are taken to have left. */
    private static final long TIME_TO_CONNECT_MILLIS = 15_000;

    /** Long enough for a page to reload. */
    private static final Duration TIME_TO_COME_BACK = Duration.ofMillis(1500);

    private final Database database;
    private final Rooms rooms;
    private final Lobby lobby;
    private final Chores chores;
    private final Time time;

    /** Without it, a crowd that came at once would all race for the same seat, again and again. */
    private final ReentrantLock queue = new ReentrantLock(true);

    private record Waiting(Room room, Candidate candidate) {}

    public Pairing(Database database, Rooms rooms, Lobby lobby, Chores chores, Time time) {
        this.database = database;
        this.rooms = rooms;
        this.lobby = lobby;
        this.chores = chores;
        this.time = time;
    }

    /** Joins whoever suits best, or starts to wait. Chance picks the first comer's seat. */
    public Ticket pair(SeatRequest person, Setup setup) {
        String preset = setup.rules().name();
        Optional<StoredPlayer> player = person.player().map(SignedIn::player);
        Optional<Rating> rating = player.map(known -> RatingSql.of(database, known.id(), preset));
        Candidate candidate = new Candidate(
                preset,
                player,
                rating.map(own -> new StoredSeat.Strength(own.rating(), own.deviation())),
                Duration.ZERO);
        Locks.take(queue);
        try {
            while (true) {
                Optional<Ticket> ticket = lobby.earlierTicket(person).or(() -> seat(person, candidate, setup));
                if (ticket.isPresent()) {
                    return ticket.get();
                }
            }
        } finally {
            queue.unlock();
        }
    }

    /** Run each second. People choose before bots, and whoever has waited longest first. */
    public void pairThoseWaiting() {
        List<String> games = GameSql.waitingToBePaired(database);
        List<Waiting> waiting = games.size() < 2 ? new ArrayList<>() : waitingIn(games);
        waiting.sort(Comparator.<Waiting, Boolean>comparing(one -> one.candidate.isBot())
                .thenComparing(one -> one.candidate.waited().negated()));
        while (!waiting.isEmpty()) {
            Waiting first = waiting.remove(0);
            bestFor(first.candidate, waiting).ifPresent(second -> {
                waiting.remove(second);
                // Only a player's client knows how to follow.
                if (second.candidate.player().isPresent()) {
                    move(second, first.room);
                } else if (first.candidate.player().isPresent()) {
                    move(first, second.room);
                }
            });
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

    /** Empty if another request came between. */
    private Optional<Ticket> seat(SeatRequest person, Candidate candidate, Setup setup) {
        List<Waiting> waiting = waitingIn(GameSql.waitingToBePaired(database));
        for (Waiting other : waiting) {
            if (other.candidate.isSamePlayer(candidate)
                    && other.candidate.preset().equals(candidate.preset())) {
                return lobby.ticketOf(person.player().orElseThrow(), other.room.id());
            }
        }
        Optional<Waiting> best = bestFor(candidate, waiting);
        if (best.isEmpty()) {
            return lobby.open(
                    new Lobby.Offer(
                            setup,
                            0,
                            StoredGame.Access.PAIRED,
                            candidate.player().isPresent()),
                    person,
                    setup.seats().get(new SecureRandom().nextInt(2)),
                    StoredGame.Origin.inQueue(candidate.queue()));
        }
        Verdict<Ticket> joined = lobby.join(best.get().room, person);
        boolean tooLate = joined.refusal()
                .filter(refusal -> refusal.reason() == Reason.NOT_NOW)
                .isPresent();
        return tooLate ? Optional.empty() : Optional.of(joined.orElseThrow());
    }

    private static Optional<Waiting> bestFor(Candidate candidate, List<Waiting> others) {
        return others.stream()
                .filter(other -> candidate.suits(other.candidate))
                .min(Comparator.<Waiting, Boolean>comparing(other -> other.candidate.isBot())
                        .thenComparingDouble(other -> candidate.distanceTo(other.candidate)));
    }

    /** Those who have left, or may no longer play, are taken out on the way. */
    private List<Waiting> waitingIn(List<String> games) {
        List<Waiting> waiting = new ArrayList<>();
        for (Room room : games.stream().flatMap(id -> rooms.find(id).stream()).toList()) {
            long waited = time.now() - room.stored().createdAt();
            Optional<StoredSeat> seat = room.audience().seats().stream()
                    .filter(taken -> taken.rating().isPresent())
                    .findFirst();
            Optional<StoredPlayer> player = seat.flatMap(taken -> PlayerSql.find(database, taken.player()))
                    .filter(not(StoredPlayer::isBanned));
            if (room.audience().havePlayersLeft()
                    || (room.audience().connected() == 0 && waited > TIME_TO_CONNECT_MILLIS)
                    || (room.stored().rated() && player.isEmpty())) {
                room.play(Seating.leaveTheQueue());
            } else {
                waiting.add(new Waiting(
                        room,
                        new Candidate(
                                room.game().setup().rules().name(),
                                player,
                                seat.flatMap(StoredSeat::rating),
                                Duration.ofMillis(waited))));
            }
        }
        return waiting;
    }

    /** Ends a player's wait and seats them in another's game, both or neither. It is tried once. */
    private void move(Waiting mover, Room to) {
        Room from = mover.room;
        HostedGame waiting = from.game();
        if (waiting.phase() != Phase.WAITING) {
            return;
        }
        List<Change> leaving = new ArrayList<>();
        Journal collecting = (move, after) -> leaving.add(GameSql.append(from.id(), StoredMove.of(move, after, to.id()))
                .and(GameSql.setStatus(from.id(), StoredStatus.of(after, time))));
        new Table(waiting, seat -> (view, reply) -> {}, collecting, time, Listener.IGNORED)
                .play(Seating.leaveTheQueue())
                .orElseThrow();

        Occupant occupant = Occupant.unasked(mover.candidate.player().orElseThrow());
        Function<Seat, Change> moving = seat -> Change.all(leaving)
                .and(occupant.seatedIn(to.stored(), waiting.setup(), seat, database))
                .and(TokenSql.carry(from.id(), to.id(), seat));
        AtomicBoolean tried = new AtomicBoolean();
        Verdict<HostedGame> joined = to.join(
                moving,
                game -> tried.getAndSet(true)
                        ? Requests.MADE
                        : Seating.join(occupant.name()).in(game));
        if (joined.refusal().isEmpty()) {
            rooms.changedEverywhere(from.id());
        }
    }
}
