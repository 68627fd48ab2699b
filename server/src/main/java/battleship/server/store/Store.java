package battleship.server.store;

import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.words.Message;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The stored games. Any call may throw {@link Unavailable}; a write that does may or may not have been made. */
public final class Store implements AutoCloseable {
    private static final int AT_A_TIME = 500;
    private static final String ADD_GAME =
            "INSERT INTO games (id, setup, clock_seconds, access, previous, rematch_of_strangers, created_at, phase, due_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
    private static final String ADD_MOVE =
            "INSERT INTO moves (game, version, move, secret, made_at) SELECT id, ?, ?, ?, ? FROM games WHERE id = ? ON CONFLICT DO NOTHING";

    private final Database database;
    private final Committer committer;
    private volatile Consumer<String> lateWrites = game -> {};

    public Store(Database database) {
        this.database = database;
        committer = new Committer(database, game -> lateWrites.accept(game));
    }

    public boolean isShared() {
        return database.isShared();
    }

    /** The listener hears of a game whose write threw, and then was made after all. It must not block. */
    public void onLateWrite(Consumer<String> listener) {
        lateWrites = listener;
    }

    /** False if the id or the receipt's key is taken, or another game is already waiting to be paired. */
    public boolean create(StoredGame game, List<StoredMove> moves, Status status, Optional<Receipt> receipt) {
        Write.Sql row = Write.Sql.of(
                ADD_GAME,
                game.id(),
                game.setup(),
                game.clockSeconds(),
                Json.word(game.access()),
                game.previous().orElse(null),
                game.rematchOfStrangers() ? 1 : 0,
                game.createdAt(),
                Json.word(status.phase()),
                status.dueAt().orElse(null));
        return committer.write(
                game.id(),
                Stream.concat(Stream.of(row), rows(game.id(), moves, receipt).stream())
                        .toList(),
                List.of());
    }

    /** False if the game has that version or is gone, or the receipt's key is taken. The status is given where it changes. */
    public boolean append(String game, StoredMove move, Optional<Status> status, Optional<Receipt> receipt) {
        return committer.write(
                game,
                rows(game, List.of(move), receipt),
                status.map(changed -> List.of(Write.Sql.of(
                                "UPDATE games SET phase = ?, due_at = ? WHERE id = ?",
                                Json.word(changed.phase()),
                                changed.dueAt().orElse(null),
                                game)))
                        .orElse(List.of()));
    }

    /** The game becomes due, so that a server works out its deadline from everyone's arrivals. */
    public void arrive(String game, Seat seat, long time) {
        committer.write(
                game,
                List.of(Write.Sql.of(
                        "INSERT INTO arrivals VALUES (?, ?, ?) ON CONFLICT DO NOTHING", game, seat.index(), time)),
                List.of(Write.Sql.of("UPDATE games SET due_at = ? WHERE id = ?", time, game)));
    }

    /** Puts off a game that was looked at too soon, unless a move or an arrival has changed when it is due. */
    public void postpone(String game, long wasDueAt, Optional<Long> dueAt) {
        committer.write(
                game,
                List.of(),
                List.of(Write.Sql.of(
                        "UPDATE games SET due_at = ? WHERE id = ? AND due_at = ?",
                        dueAt.orElse(null),
                        game,
                        wasDueAt)));
    }

    public Optional<StoredGame> game(String id) {
        return first(
                "SELECT setup, clock_seconds, access, previous, rematch_of_strangers, created_at FROM games WHERE id = ?",
                row -> new StoredGame(
                        id,
                        row.getString(1),
                        row.getInt(2),
                        StoredGame.Access.valueOf(row.getString(3).toUpperCase(Locale.ROOT)),
                        Optional.ofNullable(row.getString(4)),
                        row.getInt(5) == 1,
                        row.getLong(6)),
                id);
    }

    public Optional<Phase> phase(String id) {
        return first("SELECT phase FROM games WHERE id = ?", row -> phaseIn(row, 1), id);
    }

    /** The same for many games of a shared store. */
    public Map<String, Phase> phases(List<String> ids) {
        return pairs(
                "SELECT id, phase FROM games WHERE id = ANY (?::text[])",
                row -> Map.entry(row.getString(1), phaseIn(row, 2)),
                (Object) ids.toArray(String[]::new));
    }

    public List<StoredMove> movesAfter(String game, int version) {
        return database.query(
                "SELECT version, move, secret, made_at FROM moves WHERE game = ? AND version > ? ORDER BY version",
                row -> new StoredMove(row.getInt(1), row.getString(2), row.getString(3), row.getLong(4)),
                game,
                version);
    }

    public Map<Seat, Long> arrivals(String game) {
        return pairs(
                "SELECT seat, arrived_at FROM arrivals WHERE game = ?",
                row -> Map.entry(seatIn(row, 1), row.getLong(2)),
                game);
    }

    public Optional<Receipt> receipt(String keyHash) {
        return first(
                "SELECT request_hash, game, seat FROM receipts WHERE key_hash = ?",
                row -> new Receipt(keyHash, row.getString(1), row.getString(2), seatIn(row, 3)),
                keyHash);
    }

    /** Of a shared store's games at these versions, those that have moved on. */
    public List<String> movedOn(Map<String, Integer> versions) {
        return ids(
                "SELECT game FROM moves JOIN unnest(?::text[], ?::integer[]) AS known (id, seen) ON game = id AND version = seen + 1",
                versions.keySet().toArray(String[]::new),
                versions.values().stream().mapToInt(version -> version).toArray());
    }

    /** Some of the games that are due, each with when it fell due. */
    public Map<String, Long> dueBy(long time) {
        return pairs(
                "SELECT id, due_at FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?",
                row -> Map.entry(row.getString(1), row.getLong(2)),
                time,
                AT_A_TIME);
    }

    /** Some of the listed games that are waiting for players, the newest first. */
    public List<String> listedSince(long time) {
        return ids(
                "SELECT id FROM games WHERE access = 'listed' AND phase = 'waiting' AND created_at >= ? ORDER BY created_at DESC LIMIT ?",
                time,
                AT_A_TIME);
    }

    public Optional<String> waitingToBePaired() {
        return first("SELECT id FROM games WHERE access = 'paired' AND phase = 'waiting'", row -> row.getString(1));
    }

    /** Removes some of the unfinished games with no move since then, and gives their ids. */
    public List<String> removeIdleSince(long time) {
        String idle =
                "phase <> 'over' AND created_at < ? AND NOT EXISTS (SELECT 1 FROM moves WHERE game = id AND made_at >= ?)";
        List<String> found = ids("SELECT id FROM games WHERE " + idle + " LIMIT ?", time, time, AT_A_TIME);
        return database.unlessLocked(connection -> {
                    List<String> removed = new ArrayList<>();
                    for (String id : found) {
                        if (update(connection, "DELETE FROM games WHERE id = ? AND " + idle, id, time, time) == 1) {
                            for (String table : List.of("moves", "arrivals", "receipts")) {
                                update(connection, "DELETE FROM " + table + " WHERE game = ?", id);
                            }
                            removed.add(id);
                        }
                    }
                    return removed;
                })
                .orElse(List.of());
    }

    /** Each unbroken run of any server, the earliest first. */
    public List<Period> runs() {
        return database.query(
                "SELECT up_from, up_until FROM runs ORDER BY up_from",
                row -> new Period(row.getLong(1), row.getLong(2)));
    }

    /** Each run has a row of its own, so no server waits for another's. */
    public void extendRun(String id, Period run) {
        committer.write(
                "",
                List.of(),
                List.of(Write.Sql.of(
                        "INSERT INTO runs VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET up_until = excluded.up_until",
                        id,
                        run.from(),
                        run.until())));
    }

    /** Throws unless the database can be read, and writes are not failing. */
    public void check() {
        phase("");
        if (committer.isFailing()) {
            throw new Unavailable(Message.of("problem.cannot-store"));
        }
    }

    /** Finishes the writes that are waiting. */
    @Override
    public void close() {
        committer.close();
    }

    private static List<Write.Sql> rows(String game, List<StoredMove> moves, Optional<Receipt> receipt) {
        List<Write.Sql> rows = new ArrayList<>();
        for (StoredMove move : moves) {
            rows.add(Write.Sql.of(ADD_MOVE, move.version(), move.move(), move.secret(), move.madeAt(), game));
        }
        receipt.ifPresent(given -> rows.add(Write.Sql.of(
                "INSERT INTO receipts VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                given.keyHash(),
                given.requestHash(),
                game,
                given.seat().index())));
        return rows;
    }

    private static int update(Connection connection, String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return Database.bound(statement, parameters).executeUpdate();
        }
    }

    private static Seat seatIn(ResultSet row, int column) throws SQLException {
        int index = row.getInt(column);
        return Seat.forPlayers(index + 1).get(index);
    }

    private static Phase phaseIn(ResultSet row, int column) throws SQLException {
        return Phase.valueOf(row.getString(column).toUpperCase(Locale.ROOT));
    }

    private List<String> ids(String sql, Object... parameters) {
        return database.query(sql, row -> row.getString(1), parameters);
    }

    private <T> Optional<T> first(String sql, Database.Row<T> reader, Object... parameters) {
        return database.query(sql, reader, parameters).stream().findFirst();
    }

    private <K, V> Map<K, V> pairs(String sql, Database.Row<Map.Entry<K, V>> reader, Object... parameters) {
        Map<K, V> pairs = new LinkedHashMap<>();
        database.query(sql, reader, parameters).forEach(pair -> pairs.put(pair.getKey(), pair.getValue()));
        return pairs;
    }
}
