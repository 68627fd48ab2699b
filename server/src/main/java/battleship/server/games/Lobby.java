package battleship.server.games;

import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.server.store.Bus;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import battleship.server.store.StoredMove;
import battleship.solver.FleetGenerator;
import battleship.table.Crew;
import battleship.table.Lineup;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;

/** Makes games and seats people in them. */
public final class Lobby {
    private static final int MOST_LISTED = 50;

    private final Store store;
    private final Bus bus;
    private final Rooms rooms;
    private final Computers computers;
    private final Workers workers;

    /**
     * A person's place in a game.
     *
     * @param game its id
     * @param seat their seat
     * @param token what proves it
     */
    public record Ticket(String game, Seat seat, String token) {}

    public Lobby(Store store, Bus bus, Rooms rooms, Computers computers, Workers workers) {
        this.store = store;
        this.bus = bus;
        this.rooms = rooms;
        this.computers = computers;
        this.workers = workers;
    }

    /** The setup has every person's seat open. The creator takes the first. */
    public Ticket create(Setup setup, Optional<String> name, int clockSeconds, StoredGame.Access access) {
        Ticket ticket = new Ticket(Secrets.id(), Seat.FIRST, Secrets.next());
        if (!open(start(ticket.game(), setup, clockSeconds, access, Optional.empty()), ticket, name)) {
            throw new IllegalStateException("A random id was taken.");
        }
        return ticket;
    }

    public Ticket join(Room room, Optional<String> name) {
        String token = Secrets.next();
        rooms.append(room, match -> {
            if (match.game().phase() != Phase.WAITING
                    || match.stored().previous().isPresent()) {
                throw new Problem(409, "This game has no open seat. You can watch it.");
            }
            Seat seat = match.setup().openSeats().get(0);
            return Optional.of(joining(match.setup(), seat, name, token));
        });
        computers.wake(room);
        return new Ticket(room.match().id(), room.match().seatOf(token), token);
    }

    /** The first to ask makes the game, and each who asks takes their own seat in it, with the same token. */
    public Ticket rematch(Room finished, String token) {
        Match last = finished.match();
        if (last.game().phase() != Phase.OVER || !last.setup().openSeats().isEmpty()) {
            throw new Problem(409, "A rematch follows a game that had all its players and is over.");
        }
        Seat before = last.seatOf(token);
        Optional<String> name = last.setup().player(before).name();
        Ticket ticket = new Ticket(Secrets.rematchOf(last.id()), last.setup().seatInRematch(before), token);
        // It is reached from the finished game, so it is never listed or paired.
        if (rooms.find(ticket.game()).isEmpty()) {
            open(
                    start(
                            ticket.game(),
                            last.opening().rematch(),
                            last.stored().clockSeconds(),
                            StoredGame.Access.LINK,
                            Optional.of(last.id())),
                    ticket,
                    name);
        }
        Room next = rooms.get(ticket.game());
        rooms.append(
                next,
                match -> match.tokenHashes().containsKey(ticket.seat())
                        ? Optional.empty()
                        : Optional.of(Match.Entry.joining(ticket.seat(), name.orElseThrow(), token)));
        computers.wake(next);
        finished.announceRematch();
        bus.say(Cluster.REMATCH + " " + last.id());
        return ticket;
    }

    /** The public games of the last day that have an open seat. */
    public List<Match> listed() {
        return store.listedSince(System.currentTimeMillis() - Duration.ofDays(1).toMillis(), MOST_LISTED).stream()
                .flatMap(id -> rooms.find(id).stream())
                .map(Room::match)
                .toList();
    }

    static Match start(String id, Setup setup, int clockSeconds, StoredGame.Access access, Optional<String> previous) {
        return Match.start(
                new StoredGame(
                        id,
                        Json.write(SetupJson.write(setup)),
                        clockSeconds,
                        access,
                        previous,
                        System.currentTimeMillis()),
                setup);
    }

    private static Match.Entry joining(Setup setup, Seat seat, Optional<String> name, String token) {
        return Match.Entry.joining(seat, Lineup.nameAtTheTable(name.orElse(setup.name(seat)), setup.players()), token);
    }

    /** Stores a game with its first person seated and its computers' fleets placed, unless another server has. */
    boolean open(Match empty, Ticket ticket, Optional<String> name) {
        List<StoredMove> moves = new ArrayList<>();
        long time = empty.since();
        BiFunction<Match, Match.Entry, Match> play = (match, entry) -> {
            Match next = match.after(entry, time);
            moves.add(next.lastMove(entry, time));
            return next;
        };
        Match seated = play.apply(empty, joining(empty.setup(), ticket.seat(), name, ticket.token()));
        Match ready = workers.placing(empty.setup().rules(), () -> {
            Rules rules = empty.setup().rules();
            if (!Preset.includes(rules)) {
                FleetGenerator.of(rules).next(new SplittableRandom(0)).orElseThrow();
            }
            Crew crew = computers.recruit(seated);
            Match match = seated;
            while (match.game().phase() != Phase.BATTLE
                    && Crew.due(match.game()).isPresent()) {
                match = play.apply(
                        match,
                        Match.Entry.of(
                                crew.move(match.game(), Crew.due(match.game()).get())
                                        .orElseThrow()));
            }
            return match;
        });
        boolean won = store.create(ready.stored(), moves, ready.standing());
        if (won) {
            computers.wake(rooms.open(ready));
        }
        return won;
    }
}
