package battleship.server.games;

import static java.util.Objects.requireNonNull;

import battleship.formats.Audit;
import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.server.store.Receipt;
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

/** One game's journal in the store. Beside a join it keeps the hash of the seat's token, and beside a fleet its salt. */
final class DatabaseJournal implements Journal {
    /** A computer's turn is left to the server that played the move before it for this long. */
    private static final long HEAD_START_MILLIS = 2000;

    private final Store store;
    private final Time time;
    private final String id;
    private final Setup opening;
    private final Consumer<HostedGame> written;
    private final Map<String, Seat> seatsByTokenHash = new ConcurrentHashMap<>(2);
    private final Map<Seat, String> salts = new ConcurrentHashMap<>(2);
    private Optional<Newcomer> newcomer = Optional.empty();
    private Optional<Status> storedStatus = Optional.empty();

    /** Whoever is taking a seat: their token, and the receipt for the seat that they get. */
    record Newcomer(String token, Function<Seat, Optional<Receipt>> receipt) {}

    /** The listener hears of each move that this server has written. */
    DatabaseJournal(Store store, Time time, String id, Setup opening, Consumer<HostedGame> written) {
        this.store = store;
        this.time = time;
        this.id = id;
        this.opening = opening;
        this.written = written;
    }

    /** The row of the move that led to a game. */
    static StoredMove row(Move move, HostedGame after, Supplier<String> token) {
        return new StoredMove(
                after.version(),
                Json.write(MoveJson.write(move, after.setup().rules().labels())),
                move.match(join -> Audit.sha256(token.get()), place -> Secrets.next(), fire -> "", resign -> ""),
                after.movedAt());
    }

    /** A clock that is waiting for someone is looked at too, in case another server has seen them come. */
    static Status status(HostedGame game, Time time) {
        return new Status(
                game.phase(),
                game.agentDue().isPresent()
                        ? Optional.of(game.since() + HEAD_START_MILLIS)
                        : game.deadline(time).or(() -> game.allowance().map(wait -> game.movedAt() + wait.toMillis())));
    }

    Optional<Seat> seatOf(String token) {
        return Optional.ofNullable(seatsByTokenHash.get(Audit.sha256(token)));
    }

    String salt(Seat owner) {
        return requireNonNull(salts.get(owner));
    }

    /** A join during this work is that person's. */
    <T> T seating(Newcomer person, Supplier<T> work) {
        newcomer = Optional.of(person);
        try {
            return work.get();
        } finally {
            newcomer = Optional.empty();
        }
    }

    @Override
    public boolean append(Move move, HostedGame after) {
        StoredMove row = row(move, after, () -> newcomer.orElseThrow().token());
        Optional<Receipt> receipt = move.match(
                join -> newcomer.orElseThrow().receipt().apply(join.seat()),
                place -> Optional.empty(),
                fire -> Optional.empty(),
                resign -> Optional.empty());
        Optional<Status> status = Optional.of(status(after, time));
        boolean isKnown = status.equals(storedStatus) && status.get().dueAt().isEmpty();
        boolean won = false;
        try {
            won = store.append(id, row, isKnown ? Optional.empty() : status, receipt);
        } finally {
            storedStatus = won ? status : Optional.empty();
        }
        if (won) {
            keepSecret(move, row.secret());
            written.accept(after);
        } else if (store.phase(id).isEmpty()) {
            throw Declined.noSuchGame();
        }
        return won;
    }

    @Override
    public void arrived(Seat seat, long arrivedAt) {
        store.arrive(id, seat, arrivedAt);
    }

    @Override
    public List<Entry> entriesAfter(int version) {
        List<Entry> entries = new ArrayList<>();
        for (StoredMove row : store.movesAfter(id, version)) {
            Move move = MoveJson.read(new Fields(Json.readObject(row.move())), opening);
            keepSecret(move, row.secret());
            entries.add(new Entry(move, row.madeAt()));
            storedStatus = Optional.empty();
        }
        return entries;
    }

    @Override
    public Map<Seat, Long> arrivals() {
        return store.arrivals(id);
    }

    private void keepSecret(Move move, String secret) {
        move.<Runnable>match(
                        join -> () -> seatsByTokenHash.put(secret, move.seat()),
                        place -> () -> salts.put(move.seat(), secret),
                        fire -> () -> {},
                        resign -> () -> {})
                .run();
    }
}
