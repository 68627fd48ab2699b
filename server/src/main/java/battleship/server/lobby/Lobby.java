package battleship.server.lobby;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.database.Secrets;
import battleship.server.games.GameSql;
import battleship.server.games.GameTokens;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.games.SeatSql;
import battleship.server.games.StoredGame;
import battleship.server.games.StoredToken;
import battleship.server.games.TokenSql;
import battleship.server.http.Problem;
import battleship.server.players.SignedIn;
import battleship.server.players.Validity;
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
public record Lobby(Database database, Rooms rooms, NewGames newGames, Time time) {
    private static final int MOST_LISTED = 50;
    private static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

    /** A battle with no move for longer is not worth watching. */
    private static final long LULL_MILLIS = Duration.ofMinutes(10).toMillis();

    /** A game that someone asks for. Its setup has every person's seat open. */
    public record Offer(Setup setup, int clockSeconds, StoredGame.Access access, boolean rated) {}

    /** The creator takes the first seat. */
    public Ticket create(Offer offer, SeatRequest creator) {
        return earlierTicket(creator)
                .or(() -> open(offer, creator, Seat.FIRST, StoredGame.Origin.NONE))
                .or(() -> earlierTicket(creator))
                .orElseThrow(() -> new IllegalStateException("A random id was taken."));
    }

    /** It is refused where there is no open seat. A player who has a seat already gets that one. */
    public Verdict<Ticket> join(Room room, SeatRequest person) {
        Occupant occupant = person.occupantOf(room.id());
        Setup setup = room.game().setup();
        Function<Seat, Change> joining =
                seat -> occupant.seatedIn(room.stored(), setup, seat, database).and(person.receiptFor(room.id(), seat));
        String token = occupant.token().orElseThrow().text();
        return room.join(joining, game -> {
                    if (person.ticketIn(database).isPresent()
                            || person.player().flatMap(room.tokens()::seatOf).isPresent()) {
                        return Requests.MADE;
                    }
                    return room.stored().previous().isPresent()
                            ? Verdict.refuse(Seating.noOpenSeat())
                            : Seating.join(occupant.name()).in(game);
                })
                .map(joined -> earlierTicket(person)
                        .or(() -> person.player().flatMap(player -> ticketOf(player, room.id())))
                        .orElseGet(() -> new Ticket(room.id(), room.tokens().seatOf(token), token)));
    }

    /**
     * Makes a guest's seat a player's, and so their seats in its rematches and the games before, which the same token
     * opens. The token then ends with the player's key. No game becomes rated.
     */
    public void adopt(Room room, String token, SignedIn player) {
        StoredToken own = GameTokens.require(database, room.id(), Sha256.hex(token));
        if (!give(own, player) && !room.tokens().seatOf(player).equals(Optional.of(own.seat()))) {
            throw new Problem(409, Message.of("problem.cannot-adopt"));
        }
        for (StoredToken same : TokenSql.withHashes(database, List.of(own.hash()))) {
            if (SeatSql.of(database, player.id(), same.game()).isEmpty() && same.validity() == Validity.GOOD) {
                give(same, player);
            }
        }
    }

    /** A rematch for whoever came with a token, which opens their seat in that too. */
    public Verdict<Ticket> rematch(Room finished, String token) {
        StoredToken own = GameTokens.require(database, finished.id(), Sha256.hex(token));
        return rematch(finished, own.seat(), new Token(token, own.holder()));
    }

    public Verdict<Ticket> rematch(Room finished, Seat before, SignedIn player) {
        return rematch(finished, before, Token.of(player, Rooms.rematchOf(finished.id())));
    }

    /** The first to ask makes the game, and each who asks takes their own seat in it. */
    private Verdict<Ticket> rematch(Room finished, Seat before, Token token) {
        HostedGame last = finished.game();
        if (last.phase() != Phase.OVER || !last.setup().openSeats().isEmpty()) {
            return Verdict.refuse(Reason.NOT_NOW.because(Message.of("rematch.too-early")));
        }
        String id = Rooms.rematchOf(finished.id());
        Ticket ticket = new Ticket(id, last.setup().seatInRematch(before), token.text());
        Occupant person =
                new Occupant(last.setup().player(before).name(), finished.playerIn(before), Optional.of(token));
        Setup setup = last.opening().rematch();
        if (GameSql.phase(database, id).isEmpty()) {
            // It is reached from the finished game, so it is never listed or paired.
            Offer offer = new Offer(
                    setup,
                    finished.stored().clockSeconds(),
                    StoredGame.Access.LINK,
                    finished.stored().rated());
            database.apply(
                    id,
                    newGames.with(
                            Map.of(ticket.seat(), person),
                            stored(id, offer, StoredGame.Origin.rematchOf(finished.stored())),
                            setup));
        }
        Room next = rooms.get(id);
        rooms.announceRematch(next);
        Supplier<Optional<Seat>> theirs = () -> person.player().flatMap(player -> SeatSql.of(database, player, id));
        // They may have adopted the other seat meanwhile.
        Function<Seat, Change> seating = seat -> theirs.get().isPresent()
                ? token.opening(id, seat)
                : person.seatedIn(next.stored(), setup, seat, database);
        return next.join(seating, Seating.joinRematch(ticket.seat(), person.name()))
                .map(joined ->
                        theirs.get().equals(Optional.of(ticket.seat())) ? honour(id, ticket.seat(), token) : ticket);
    }

    /** The public games of the last day that have an open seat, and still have their host. */
    public List<Room> listed() {
        return GameSql.listedSince(database, time.now() - DAY_MILLIS).stream()
                .flatMap(id -> rooms.find(id).stream())
                .filter(room -> room.game().game().publicView().playing().contains(Seat.FIRST))
                .limit(MOST_LISTED)
                .toList();
    }

    /** The public games of the last day whose battle is going on. */
    public List<Room> worthWatching() {
        return GameSql.inBattleSince(database, time.now() - DAY_MILLIS, time.now() - LULL_MILLIS, MOST_LISTED).stream()
                .flatMap(id -> rooms.find(id).stream())
                .toList();
    }

    /** The seat that the same request was given before. Its join may have been stored after the room last looked. */
    public Optional<Ticket> earlierTicket(SeatRequest person) {
        Optional<Ticket> ticket = person.ticketIn(database);
        ticket.flatMap(given -> rooms.ifInMemory(given.game())).ifPresent(Room::catchUp);
        return ticket.map(given -> person.player()
                .flatMap(player -> ticketOf(player, given.game()))
                .orElseGet(() -> {
                    GameTokens.require(database, given.game(), Sha256.hex(given.token()));
                    return given;
                }));
    }

    /** A new game with its first person seated, unless the database has turned it away. */
    public Optional<Ticket> open(Offer offer, SeatRequest person, Seat seat, StoredGame.Origin origin) {
        newGames.requireFit(offer.setup);
        String id = Secrets.id();
        Occupant occupant = person.occupantOf(id);
        Change game = newGames.with(Map.of(seat, occupant), stored(id, offer, origin), offer.setup);
        return database.apply(id, game.and(person.receiptFor(id, seat)))
                ? Optional.of(
                        new Ticket(id, seat, occupant.token().orElseThrow().text()))
                : Optional.empty();
    }

    /** For a player's seat, on any of their devices. */
    public Optional<Ticket> ticketOf(SignedIn player, String game) {
        return SeatSql.of(database, player.id(), game).map(seat -> honour(game, seat, Token.of(player, game)));
    }

    /** Sees to it that a token opens a player's seat. */
    private Ticket honour(String game, Seat seat, Token token) {
        if (TokenSql.find(database, game, token.hash())
                .filter(known -> known.validity() == Validity.GOOD)
                .isEmpty()) {
            database.apply(game, token.opening(game, seat));
        }
        return new Ticket(game, seat, token.text());
    }

    /** Says whether it did: the seat may be someone's, or the player may have another in that game. */
    private boolean give(StoredToken token, SignedIn player) {
        Optional<Room> found = rooms.find(token.game());
        boolean isGiven = found.isPresent()
                && database.apply(
                        token.game(),
                        SeatSql.give(found.get().stored(), token.seat(), player.id(), Optional.empty())
                                .and(TokenSql.adopt(
                                        token.hash(),
                                        Token.of(player, token.game()).holder()))
                                .and(GameSql.makeDue(token.game(), time.now())));
        found.ifPresent(room -> {
            room.catchUp();
            rooms.countResult(room);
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
