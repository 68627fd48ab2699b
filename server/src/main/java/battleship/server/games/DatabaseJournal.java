package battleship.server.games;

import static java.util.Objects.requireNonNull;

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

/** One game's journal in the store. Beside a fleet it keeps its salt. */
final class DatabaseJournal implements Journal {
    /** What follows from a move is left to the server that played it for this long. */
    private static final long HEAD_START_MILLIS = 2000;

    private final Store store;
    private final Time time;
    private final String id;
    private final Setup opening;
    private final Consumer<HostedGame> written;

    private final Map<Seat, String> salts = new ConcurrentHashMap<>(2);

    private volatile Optional<String> pairedIn = Optional.empty();
    private Function<Seat, Change> joining = seat -> Change.NONE;
    private Optional<Status> storedStatus = Optional.empty();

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
                move.match(join -> "", place -> Secrets.next(), fire -> "", resign -> secret),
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

    String salt(Seat owner) {
        return requireNonNull(salts.get(owner));
    }

    /** The game that this one's only player was moved to from the queue. */
    Optional<String> pairedIn() {
        return pairedIn;
    }

    /** A join during this work is stored together with that change. */
    <T> T seating(Function<Seat, Change> join, Supplier<T> work) {
        joining = join;
        try {
            return work.get();
        } finally {
            joining = seat -> Change.NONE;
        }
    }

    @Override
    public boolean append(Move move, HostedGame after) {
        Change with = move.match(
                join -> joining.apply(move.seat()), place -> Change.NONE, fire -> Change.NONE, resign -> Change.NONE);
        StoredMove row = row(move, after, "");
        Change change = store.games().append(id, row).and(with);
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
                            join -> () -> {},
                            place -> () -> salts.put(move.seat(), secret),
                            fire -> () -> {},
                            resign -> () -> pairedIn = Optional.of(secret))
                    .run();
        }
    }
}
