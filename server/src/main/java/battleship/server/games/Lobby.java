package battleship.server.games;

import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.store.Receipt;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import battleship.server.store.StoredMove;
import battleship.server.work.FairShare;
import battleship.table.Computers;
import battleship.table.Events;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Table;
import battleship.table.Time;
import battleship.web.GameOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes games and seats people in them. */
public final class Lobby {
    private static final int MOST_LISTED = 50;

    private final Store store;
    private final Rooms rooms;
    private final FairShare solver;
    private final Time time;

    private record Opening(List<StoredMove> moves, HostedGame game) {}

    public Lobby(Store store, Rooms rooms, FairShare solver, Time time) {
        this.store = store;
        this.rooms = rooms;
        this.solver = solver;
        this.time = time;
    }

    /** The setup has every person's seat open. The creator takes the first. */
    public Ticket create(Setup setup, Applicant creator, int clockSeconds, StoredGame.Access access) {
        return earlierTicket(creator)
                .or(() -> open(setup, creator, Seat.FIRST, clockSeconds, access))
                .or(() -> earlierTicket(creator))
                .orElseThrow(() -> new IllegalStateException("A random id was taken."));
    }

    /** It is refused where there is no open seat. */
    public Verdict<Ticket> join(Room room, Applicant person) {
        if (room.stored().previous().isPresent()) {
            return Verdict.refuse(Seating.noOpenSeat());
        }
        String token = person.tokenFor(room.id());
        return room.join(
                        new DatabaseJournal.Newcomer(token, seat -> person.receiptFor(room.id(), seat)),
                        game -> person.ticketIn(store).isPresent()
                                ? Verdict.accept(Optional.empty())
                                : Seating.join(person.name()).in(game))
                .map(joined -> earlierTicket(person).orElseGet(() -> new Ticket(room.id(), room.seatOf(token), token)));
    }

    /** The first to ask makes the game, and each who asks takes their own seat in it, with the same token. */
    public Verdict<Ticket> rematch(Room finished, String token) {
        HostedGame last = finished.game();
        if (last.phase() != Phase.OVER || !last.setup().openSeats().isEmpty()) {
            return Verdict.refuse(Reason.NOT_NOW.because(Message.of("rematch.too-early")));
        }
        Seat before = finished.seatOf(token);
        Optional<String> name = last.setup().player(before).name();
        Ticket ticket =
                new Ticket(Secrets.rematchOf(finished.id()), last.setup().seatInRematch(before), token);
        if (store.phase(ticket.game()).isEmpty()) {
            Setup setup = last.opening().rematch();
            // It is reached from the finished game, so it is never listed or paired.
            StoredGame stored = new StoredGame(
                    ticket.game(),
                    Json.write(SetupJson.write(setup)),
                    finished.stored().clockSeconds(),
                    StoredGame.Access.LINK,
                    Optional.of(finished.id()),
                    finished.stored().isBetweenStrangers(),
                    time.now());
            store(stored, setup, ticket, name, Optional.empty());
        }
        Room next = rooms.get(ticket.game());
        rooms.announceRematch(next);
        return next.join(
                        new DatabaseJournal.Newcomer(token, seat -> Optional.empty()),
                        Seating.joinRematch(ticket.seat(), name))
                .map(joined -> ticket);
    }

    /** The public games of the last day that have an open seat, and still have their host. */
    public List<Room> listed() {
        return store.listedSince(time.now() - Duration.ofDays(1).toMillis()).stream()
                .flatMap(id -> rooms.find(id).stream())
                .filter(room -> room.game().game().publicView().playing().contains(Seat.FIRST))
                .limit(MOST_LISTED)
                .toList();
    }

    /** The seat that the same request was given before. Its join may have been stored after the room last looked. */
    Optional<Ticket> earlierTicket(Applicant person) {
        Optional<Ticket> ticket = person.ticketIn(store);
        ticket.flatMap(given -> rooms.ifInMemory(given.game())).ifPresent(Room::catchUp);
        return ticket;
    }

    /** A new game with its first person seated, unless the store has turned it away. */
    Optional<Ticket> open(Setup setup, Applicant person, Seat seat, int clockSeconds, StoredGame.Access access) {
        String id = Secrets.id();
        Ticket ticket = new Ticket(id, seat, person.tokenFor(id));
        StoredGame stored = new StoredGame(
                id, Json.write(SetupJson.write(setup)), clockSeconds, access, Optional.empty(), false, time.now());
        return store(stored, setup, ticket, person.name(), person.receiptFor(id, seat))
                ? Optional.of(ticket)
                : Optional.empty();
    }

    /** A game is stored with its computers' fleets, so that none is stored whose fleet cannot be placed. */
    private boolean store(
            StoredGame stored, Setup setup, Ticket ticket, Optional<String> name, Optional<Receipt> receipt) {
        Opening opening = solver.run(() -> {
            GameOptions.requireFit(setup.rules());
            Computers computers = rooms.computers().experienced(stored, setup);
            List<StoredMove> moves = new ArrayList<>();
            Journal collecting = (move, after) -> moves.add(DatabaseJournal.row(move, after, ticket::token));
            Table table = new Table(rooms.start(stored, setup), seat -> computers, collecting, time, Events.IGNORED);
            return new Opening(
                    moves,
                    table.play(Seating.joining(setup, ticket.seat(), name)).orElseThrow());
        });
        return store.create(stored, opening.moves, DatabaseJournal.status(opening.game, time), receipt);
    }
}
