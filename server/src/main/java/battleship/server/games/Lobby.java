package battleship.server.games;

import battleship.formats.Audit;
import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.store.Change;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import battleship.server.store.StoredPlayer;
import battleship.table.HostedGame;
import battleship.table.Requests;
import battleship.table.Time;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Makes games and seats people in them. */
public final class Lobby {
    private static final int MOST_LISTED = 50;
    private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

    /** A battle with no move for longer is not worth watching. */
    private static final long LULL_MILLIS = Duration.ofMinutes(10).toMillis();

    private final Store store;
    private final Rooms rooms;
    private final NewGames newGames;
    private final Time time;

    /** A game that someone asks for. Its setup has every person's seat open. */
    public record Offer(Setup setup, int clockSeconds, StoredGame.Access access, boolean rated) {}

    public Lobby(Store store, Rooms rooms, NewGames newGames, Time time) {
        this.store = store;
        this.rooms = rooms;
        this.newGames = newGames;
        this.time = time;
    }

    /** The creator takes the first seat. */
    public Ticket create(Offer offer, Applicant creator) {
        return earlierTicket(creator)
                .or(() -> open(offer, creator, Seat.FIRST, StoredGame.Origin.NONE))
                .or(() -> earlierTicket(creator))
                .orElseThrow(() -> new IllegalStateException("A random id was taken."));
    }

    /** It is refused where there is no open seat. A player who has a seat already gets that one. */
    public Verdict<Ticket> join(Room room, Applicant person) {
        Newcomer newcomer = person.newcomerTo(room.id());
        Setup setup = room.game().setup();
        DatabaseJournal.Joining joining = new DatabaseJournal.Joining(
                newcomer.secret(),
                seat -> newcomer.seatedIn(room.stored(), setup, seat, store)
                        .and(person.receiptFor(room.id(), seat, store)));
        String token = newcomer.token().orElseThrow();
        return room.join(joining, game -> {
                    if (person.ticketIn(store).isPresent()
                            || person.identity().flatMap(room::seatOf).isPresent()) {
                        return Requests.MADE;
                    }
                    return room.stored().previous().isPresent()
                            ? Verdict.refuse(Seating.noOpenSeat())
                            : Seating.join(newcomer.name()).in(game);
                })
                .map(joined -> earlierTicket(person)
                        .or(() -> person.identity().flatMap(player -> ticketOf(player, room)))
                        .orElseGet(() -> new Ticket(room.id(), room.seatOf(token), token)));
    }

    /** For a player's seat, on any of their devices. */
    public Optional<Ticket> ticketOf(Identity player, Room room) {
        return room.seatOf(player).map(seat -> honour(new Ticket(room.id(), seat, player.tokenFor(room.id()))));
    }

    /** Makes a seat that was taken without a key a player's. The game does not become rated. */
    public void adopt(Room room, Seat seat, Identity player) {
        Change adoption = store.seats().give(room.stored(), seat, player.id(), Optional.empty());
        if (!store.apply(room.id(), adoption.and(store.games().makeDue(room.id(), time.now())))
                && !room.seatOf(player).equals(Optional.of(seat))) {
            throw new Declined(Declined.Cause.CONFLICT, Message.of("problem.cannot-adopt"));
        }
        room.catchUp();
        if (room.game().phase() == Phase.OVER) {
            rooms.countResult(room);
        }
        room.readSeats();
    }

    /** The first to ask makes the game, and each who asks takes their own seat in it, with the token that they came with. */
    public Verdict<Ticket> rematch(Room finished, Seat before, Function<String, String> tokenFor) {
        HostedGame last = finished.game();
        if (last.phase() != Phase.OVER || !last.setup().openSeats().isEmpty()) {
            return Verdict.refuse(Reason.NOT_NOW.because(Message.of("rematch.too-early")));
        }
        String id = Secrets.rematchOf(finished.id());
        Ticket ticket = new Ticket(id, last.setup().seatInRematch(before), tokenFor.apply(id));
        Newcomer person = new Newcomer(
                last.setup().player(before).name(), finished.playerIn(before), Optional.of(ticket.token()));
        if (person.player()
                .flatMap(store.players()::find)
                .filter(StoredPlayer::isBanned)
                .isPresent()) {
            throw Declined.banned();
        }
        Setup setup = last.opening().rematch();
        if (store.games().phase(id).isEmpty()) {
            // It is reached from the finished game, so it is never listed or paired.
            Offer offer = new Offer(
                    setup,
                    finished.stored().clockSeconds(),
                    StoredGame.Access.LINK,
                    finished.stored().rated());
            store.apply(
                    id,
                    newGames.with(
                            Map.of(ticket.seat(), person),
                            stored(id, offer, StoredGame.Origin.rematchOf(finished.stored())),
                            setup));
        }
        Room next = rooms.get(id);
        rooms.announceRematch(next);
        // They may have adopted the other seat meanwhile.
        Function<Seat, Change> seating = seat ->
                person.player().flatMap(player -> store.seats().of(player, id)).isPresent()
                        ? Change.NONE
                        : person.seatedIn(next.stored(), setup, seat, store);
        return next.join(
                        new DatabaseJournal.Joining(person.secret(), seating),
                        Seating.joinRematch(ticket.seat(), person.name()))
                .map(joined -> person.player().isPresent() ? honour(ticket) : ticket);
    }

    /** The public games of the last day that have an open seat, and still have their host. */
    public List<Room> listed() {
        return store.games().listedSince(time.now() - DAY_MILLIS).stream()
                .flatMap(id -> rooms.find(id).stream())
                .filter(room -> room.game().game().publicView().playing().contains(Seat.FIRST))
                .limit(MOST_LISTED)
                .toList();
    }

    /** The public games of the last day whose battle is going on. */
    public List<Room> worthWatching() {
        return store.games().inBattleSince(time.now() - DAY_MILLIS, time.now() - LULL_MILLIS, MOST_LISTED).stream()
                .flatMap(id -> rooms.find(id).stream())
                .toList();
    }

    /** The seat that the same request was given before. Its join may have been stored after the room last looked. */
    Optional<Ticket> earlierTicket(Applicant person) {
        Optional<Ticket> ticket = person.ticketIn(store);
        ticket.flatMap(given -> rooms.ifInMemory(given.game())).ifPresent(Room::catchUp);
        return ticket;
    }

    /** A new game with its first person seated, unless the store has turned it away. */
    Optional<Ticket> open(Offer offer, Applicant person, Seat seat, StoredGame.Origin origin) {
        newGames.requireFit(offer.setup);
        String id = Secrets.id();
        Newcomer newcomer = person.newcomerTo(id);
        Change game = newGames.with(Map.of(seat, newcomer), stored(id, offer, origin), offer.setup);
        return store.apply(id, game.and(person.receiptFor(id, seat, store)))
                ? Optional.of(new Ticket(id, seat, newcomer.token().orElseThrow()))
                : Optional.empty();
    }

    /** Sees to it that a token opens a player's seat. */
    private Ticket honour(Ticket ticket) {
        String hash = Audit.sha256(ticket.token());
        if (store.seats().withToken(ticket.game(), hash).isEmpty()) {
            store.apply(ticket.game(), store.seats().addToken(ticket.game(), ticket.seat(), hash));
        }
        return ticket;
    }

    private StoredGame stored(String id, Offer offer, StoredGame.Origin origin) {
        return new StoredGame(
                id,
                Json.write(SetupJson.write(offer.setup)),
                offer.clockSeconds,
                offer.access,
                offer.rated,
                origin,
                time.now());
    }
}
