package battleship.server.games;

import static java.util.Objects.requireNonNull;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MoveJson;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.server.database.Change;
import battleship.server.database.Database;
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

/** One game's journal in the database. Beside a fleet it keeps its salt. */
final class DatabaseJournal implements Journal {

    private final Database database;
    private final Time time;
    private final String id;
    private final Setup opening;
    private final Consumer<HostedGame> written;

    private final Map<Seat, String> salts = new ConcurrentHashMap<>(2);

    private volatile Optional<String> pairedIn = Optional.empty();
    private Function<Seat, Change> joining = seat -> Change.NONE;
    private Optional<StoredStatus> storedStatus = Optional.empty();

    /** The listener hears of each move that this server has written. */
    DatabaseJournal(Database database, Time time, String id, Setup opening, Consumer<HostedGame> written) {
        this.database = database;
        this.time = time;
        this.id = id;
        this.opening = opening;
        this.written = written;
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
        StoredMove row = StoredMove.of(move, after, "");
        Change change = GameSql.append(id, row).and(with);
        StoredStatus status = StoredStatus.of(after, time);
        if (!storedStatus.equals(Optional.of(status)) || status.dueAt().isPresent()) {
            change = change.and(GameSql.setStatus(id, status));
        }
        storedStatus = Optional.empty();
        boolean won = database.apply(id, change);
        if (won) {
            storedStatus = Optional.of(status);
            keepSecret(move, row.secret());
            written.accept(after);
        } else if (GameSql.phase(database, id).isEmpty()) {
            throw Rooms.noSuchGame();
        }
        return won;
    }

    @Override
    public void arrived(Seat seat, long arrivedAt) {
        database.apply(id, GameSql.arrive(id, seat, arrivedAt));
    }

    @Override
    public List<Entry> entriesAfter(int version) {
        List<Entry> entries = new ArrayList<>();
        for (StoredMove row : GameSql.movesAfter(database, id, version)) {
            Move move = MoveJson.read(new Fields(Json.readObject(row.move())), opening);
            keepSecret(move, row.secret());
            entries.add(new Entry(move, row.madeAt()));
            storedStatus = Optional.empty();
        }
        return entries;
    }

    @Override
    public Map<Seat, Long> arrivals() {
        return GameSql.arrivals(database, id);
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
