package battleship.server.games;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.store.Change;
import battleship.server.store.Standing;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import battleship.server.store.StoredToken;
import battleship.table.HostedGame;
import battleship.table.Requests;
import battleship.table.Time;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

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
        Function<Seat, Change> joining = seat ->
                newcomer.seatedIn(room.stored(), setup, seat, store).and(person.receiptFor(room.id(), seat, store));
        String token = newcomer.token().orElseThrow().text();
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
        return ticketOf(player, room.id());
    }

    /**
     * Makes a guest's seat a player's, and so their seats in its rematches and the games before, which the same token
     * opens. The token then ends with the player's key. No game becomes rated.
     */
    public void adopt(Room room, String token, Identity player) {
        StoredToken own = GameTokens.require(store, room.id(), Sha256.hex(token));
        if (!give(own, player) && !room.seatOf(player).equals(Optional.of(own.seat()))) {
            throw new Declined(Declined.Cause.CONFLICT, Message.of("problem.cannot-adopt"));
        }
        for (StoredToken same : store.tokens().withHashes(List.of(own.hash()))) {
            if (store.seats().of(player.id(), same.game()).isEmpty() && same.standing() == Standing.GOOD) {
                give(same, player);
            }
        }
    }

    /** A rematch for whoever came with a token, which opens their seat in that too. */
    public Verdict<Ticket> rematch(Room finished, String token) {
        StoredToken own = GameTokens.require(store, finished.id(), Sha256.hex(token));
        return rematch(finished, own.seat(), new Token(token, own.holder()));
    }

    public Verdict<Ticket> rematch(Room finished, Seat before, Identity player) {
        return rematch(finished, before, player.tokenFor(Secrets.rematchOf(finished.id())));
    }

    /** The first to ask makes the game, and each who asks takes their own seat in it. */
    private Verdict<Ticket> rematch(Room finished, Seat before, Token token) {
        HostedGame last = finished.game();
        if (last.phase() != Phase.OVER || !last.setup().openSeats().isEmpty()) {
            return Verdict.refuse(Reason.NOT_NOW.because(Message.of("rematch.too-early")));
        }
        String id = Secrets.rematchOf(finished.id());
        Ticket ticket = new Ticket(id, last.setup().seatInRematch(before), token.text());
        Newcomer person =
                new Newcomer(last.setup().player(before).name(), finished.playerIn(before), Optional.of(token));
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
        Supplier<Optional<Seat>> theirs =
                () -> person.player().flatMap(player -> store.seats().of(player, id));
        // They may have adopted the other seat meanwhile.
        Function<Seat, Change> seating = seat -> theirs.get().isPresent()
                ? token.opening(id, seat, store)
                : person.seatedIn(next.stored(), setup, seat, store);
        return next.join(seating, Seating.joinRematch(ticket.seat(), person.name()))
                .map(joined ->
                        theirs.get().equals(Optional.of(ticket.seat())) ? honour(id, ticket.seat(), token) : ticket);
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
        return ticket.map(given -> person.identity()
                .flatMap(player -> ticketOf(player, given.game()))
                .orElseGet(() -> {
                    GameTokens.require(store, given.game(), Sha256.hex(given.token()));
                    return given;
                }));
    }

    /** A new game with its first person seated, unless the store has turned it away. */
    Optional<Ticket> open(Offer offer, Applicant person, Seat seat, StoredGame.Origin origin) {
        newGames.requireFit(offer.setup);
        String id = Secrets.id();
        Newcomer newcomer = person.newcomerTo(id);
        Change game = newGames.with(Map.of(seat, newcomer), stored(id, offer, origin), offer.setup);
        return store.apply(id, game.and(person.receiptFor(id, seat, store)))
                ? Optional.of(
                        new Ticket(id, seat, newcomer.token().orElseThrow().text()))
                : Optional.empty();
    }

    private Optional<Ticket> ticketOf(Identity player, String game) {
        return store.seats().of(player.id(), game).map(seat -> honour(game, seat, player.tokenFor(game)));
    }

    /** Sees to it that a token opens a player's seat. */
    private Ticket honour(String game, Seat seat, Token token) {
        if (store.tokens()
                .find(game, token.hash())
                .filter(known -> known.standing() == Standing.GOOD)
                .isEmpty()) {
            store.apply(game, token.opening(game, seat, store));
        }
        return new Ticket(game, seat, token.text());
    }

    /** Says whether it did: the seat may be someone's, or the player may have another in that game. */
    private boolean give(StoredToken token, Identity player) {
        Optional<Room> found = rooms.find(token.game());
        boolean isGiven = found.isPresent()
                && store.apply(
                        token.game(),
                        store.seats()
                                .give(found.get().stored(), token.seat(), player.id(), Optional.empty())
                                .and(store.tokens().adopt(token.hash(), player.holder()))
                                .and(store.games().makeDue(token.game(), time.now())));
        found.ifPresent(room -> {
            room.catchUp();
            if (room.game().phase() == Phase.OVER) {
                rooms.countResult(room);
            }
            room.readSeats();
        });
        return isGiven;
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
