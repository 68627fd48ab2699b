package battleship.server.games;

import static java.util.Objects.requireNonNull;

import battleship.formats.Audit;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.server.store.Change;
import battleship.server.store.Status;
import battleship.server.store.Store;
import battleship.server.store.StoredMove;
import battleship.table.HostedGame;
import battleship.table.Journal;
import battleship.table.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One game's journal in the store. Beside a join it keeps the hash of the seat's token, and beside a fleet its salt. */
final class DatabaseJournal implements Journal {
    /** What follows from a move is left to the server that played it for this long. */
    private static final long HEAD_START_MILLIS = 2000;

    private static final Joining NOBODY = new Joining("", seat -> Change.NONE);

    private final Store store;
    private final Time time;
    private final String id;
    private final Setup opening;
    private final Consumer<HostedGame> written;
    private final Map<String, Seat> seatsByTokenHash = new ConcurrentHashMap<>(2);
    private final Map<Seat, String> salts = new ConcurrentHashMap<>(2);
    private volatile List<Recalled> recalled = List.of();
    private volatile Optional<String> pairedIn = Optional.empty();
    private Joining joining = NOBODY;
    private Optional<Status> storedStatus = Optional.empty();

    /** A player's token that was good when so many had been ended. */
    private record Recalled(String hash, Seat seat, int tokensEnded) {}

    /** The secret to keep beside a join, and what else is stored with it. */
    record Joining(String secret, Function<Seat, Change> also) {}

    /** The listener hears of each move that this server has written. */
    DatabaseJournal(Store store, Time time, String id, Setup opening, Consumer<HostedGame> written) {
        this.store = store;
        this.time = time;
        this.id = id;
        this.opening = opening;
        this.written = written;
    }

    /** The row of the move that led to a game. A fleet gets a salt in place of the secret. */
    static StoredMove row(Move move, HostedGame after, String secret) {
        return new StoredMove(
                after.version(),
                Json.write(MoveJson.write(move, after.setup().rules().cellNames())),
                move.match(join -> secret, place -> Secrets.next(), fire -> "", resign -> secret),
                after.movedAt());
    }

    /**
     * A clock that is waiting for someone is looked at too, in case another server has seen them come. So is a game
     * that has ended, until its result has been counted.
     */
    static Status status(HostedGame game, Time time) {
        return new Status(
                game.phase(),
                game.agentDue().isPresent() || game.phase() == Phase.OVER
                        ? Optional.of(game.since() + HEAD_START_MILLIS)
                        : game.deadline(time).or(() -> game.allowance().map(wait -> game.movedAt() + wait.toMillis())));
    }

    Optional<Seat> seatOf(String token) {
        String hash = Audit.sha256(token);
        return Optional.ofNullable(seatsByTokenHash.get(hash)).or(() -> playersSeat(hash));
    }

    /** Another server may have ended a token at any moment, but a server that is alone hears of it. */
    private Optional<Seat> playersSeat(String hash) {
        int ended = store.timesTokensEnded();
        for (Recalled token : recalled) {
            if (token.tokensEnded == ended && token.hash.equals(hash)) {
                return Optional.of(token.seat);
            }
        }
        Optional<Seat> seat = store.seats().withToken(id, hash);
        if (seat.isPresent() && !store.isShared()) {
            recalled = Stream.concat(
                            recalled.stream().filter(token -> token.tokensEnded == ended),
                            Stream.of(new Recalled(hash, seat.get(), ended)))
                    .toList();
        }
        return seat;
    }

    String salt(Seat owner) {
        return requireNonNull(salts.get(owner));
    }

    /** The game that this one's only player was moved to from the queue. */
    Optional<String> pairedIn() {
        return pairedIn;
    }

    /** A join during this work is that one. */
    <T> T seating(Joining join, Supplier<T> work) {
        joining = join;
        try {
            return work.get();
        } finally {
            joining = NOBODY;
        }
    }

    @Override
    public boolean append(Move move, HostedGame after) {
        Joining with = move.match(join -> joining, place -> NOBODY, fire -> NOBODY, resign -> NOBODY);
        StoredMove row = row(move, after, with.secret);
        Change change = store.games().append(id, row).and(with.also.apply(move.seat()));
        Status status = status(after, time);
        if (!storedStatus.equals(Optional.of(status)) || status.dueAt().isPresent()) {
            change = change.and(store.games().setStatus(id, status));
        }
        storedStatus = Optional.empty();
        boolean won = store.apply(id, change);
        if (won) {
            storedStatus = Optional.of(status);
            keepSecret(move, row.secret());
            written.accept(after);
        } else if (store.games().phase(id).isEmpty()) {
            throw Declined.noSuchGame();
        }
        return won;
    }

    @Override
    public void arrived(Seat seat, long arrivedAt) {
        store.apply(id, store.games().arrive(id, seat, arrivedAt));
    }

    @Override
    public List<Entry> entriesAfter(int version) {
        List<Entry> entries = new ArrayList<>();
        for (StoredMove row : store.games().movesAfter(id, version)) {
            Move move = MoveJson.read(new Fields(Json.readObject(row.move())), opening);
            keepSecret(move, row.secret());
            entries.add(new Entry(move, row.madeAt()));
            storedStatus = Optional.empty();
        }
        return entries;
    }

    @Override
    public Map<Seat, Long> arrivals() {
        return store.games().arrivals(id);
    }

    private void keepSecret(Move move, String secret) {
        if (!secret.isEmpty()) {
            move.<Runnable>match(
                            join -> () -> seatsByTokenHash.put(secret, move.seat()),
                            place -> () -> salts.put(move.seat(), secret),
                            fire -> () -> {},
                            resign -> () -> pairedIn = Optional.of(secret))
                    .run();
        }
    }
}
