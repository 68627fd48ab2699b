package battleship.server.games;

import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.server.database.Change;
import battleship.server.database.Columns;
import battleship.server.database.Database;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Games and their moves. */
public final class GameSql {

    private static final int AT_A_TIME = 500;

    private GameSql() {}

    /** It loses if the id is taken, or another game is waiting in its queue. */
    public static Change create(StoredGame game, Status status) {
        return Change.guard(
                "INSERT INTO games (id, setup, clock_seconds, access, rated, previous, rematch_of_strangers, tournament, queue, created_at, phase, due_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                game.id(),
                game.setup(),
                game.clockSeconds(),
                Json.word(game.access()),
                Columns.flag(game.rated()),
                game.previous().orElse(null),
                Columns.flag(game.origin().rematchOfStrangers()),
                game.tournament().orElse(null),
                game.origin().queue().orElse(null),
                game.createdAt(),
                Json.word(status.phase()),
                status.dueAt().orElse(null));
    }

    /** It loses if the game has that version, or is gone. */
    public static Change append(String game, StoredMove move) {
        return Change.guard(
                "INSERT INTO moves (game, version, move, secret, made_at) SELECT id, ?, ?, ?, ? FROM games WHERE id = ? ON CONFLICT DO NOTHING",
                move.version(),
                move.move(),
                move.secret(),
                move.madeAt(),
                game);
    }

    public static Change setStatus(String game, Status status) {
        return Change.update(
                "UPDATE games SET phase = ?, due_at = ? WHERE id = ?",
                Json.word(status.phase()),
                status.dueAt().orElse(null),
                game);
    }

    /** It loses if the key is taken. */
    public static Change keep(Receipt receipt) {
        return Change.guard(
                "INSERT INTO receipts VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                receipt.keyHash(),
                receipt.requestHash(),
                receipt.game(),
                receipt.seat().index());
    }

    /** The game becomes due, so that a server works out its deadline from everyone's arrivals. */
    public static Change arrive(String game, Seat seat, long time) {
        return Change.guard("INSERT INTO arrivals VALUES (?, ?, ?) ON CONFLICT DO NOTHING", game, seat.index(), time)
                .and(makeDue(game, time));
    }

    public static Change makeDue(String game, long time) {
        return Change.update("UPDATE games SET due_at = ? WHERE id = ?", time, game);
    }

    /** Puts off a game that has been looked at, unless a move or an arrival has changed when it is due. */
    public static Change postpone(String game, long wasDueAt, Optional<Long> dueAt) {
        return Change.update(
                "UPDATE games SET due_at = ? WHERE id = ? AND due_at = ?", dueAt.orElse(null), game, wasDueAt);
    }

    public static Optional<StoredGame> find(Database database, String id) {
        return database.first(
                "SELECT setup, clock_seconds, access, rated, previous, rematch_of_strangers, tournament, queue, created_at FROM games WHERE id = ?",
                row -> new StoredGame(
                        id,
                        row.getString("setup"),
                        row.getInt("clock_seconds"),
                        Columns.word(row, "access", StoredGame.Access.class),
                        Columns.flag(row, "rated"),
                        new StoredGame.Origin(
                                Optional.ofNullable(row.getString("previous")),
                                Columns.flag(row, "rematch_of_strangers"),
                                Optional.ofNullable(row.getString("tournament")),
                                Optional.ofNullable(row.getString("queue"))),
                        row.getLong("created_at")),
                id);
    }

    public static Optional<Phase> phase(Database database, String id) {
        return database.first(
                "SELECT phase FROM games WHERE id = ?", row -> Columns.word(row, "phase", Phase.class), id);
    }

    /** The same for many games of a shared database. */
    public static Map<String, Phase> phases(Database database, List<String> ids) {
        return database.pairs(
                "SELECT id, phase FROM games WHERE id = ANY (?::text[])",
                row -> Map.entry(row.getString(1), Columns.word(row, "phase", Phase.class)),
                (Object) ids.toArray(String[]::new));
    }

    public static List<StoredMove> movesAfter(Database database, String game, int version) {
        return database.query(
                "SELECT version, move, secret, made_at FROM moves WHERE game = ? AND version > ? ORDER BY version",
                GameSql::move,
                game,
                version);
    }

    public static List<StoredMove> joins(Database database, String game) {
        return database.query(
                "SELECT version, move, secret, made_at FROM moves WHERE game = ? AND move LIKE '{\"move\":\"join\"%'",
                GameSql::move, game);
    }

    public static Map<Seat, Long> arrivals(Database database, String game) {
        return database.pairs(
                "SELECT seat, arrived_at FROM arrivals WHERE game = ?",
                row -> Map.entry(Columns.seat(row, "seat"), row.getLong(2)),
                game);
    }

    public static Optional<Receipt> receipt(Database database, String keyHash) {
        return database.first(
                "SELECT request_hash, game, seat FROM receipts WHERE key_hash = ?",
                row -> new Receipt(keyHash, row.getString(1), row.getString(2), Columns.seat(row, "seat")),
                keyHash);
    }

    /** Of a shared database's games at these versions, those that have moved on. */
    public static List<String> movedOn(Database database, Map<String, Integer> versions) {
        return database.texts(
                "SELECT game FROM moves JOIN unnest(?::text[], ?::integer[]) AS known (id, seen) ON game = id AND version = seen + 1",
                versions.keySet().toArray(String[]::new),
                versions.values().stream().mapToInt(version -> version).toArray());
    }

    /** Some of the games that are due, each with when it fell due. */
    public static Map<String, Long> dueBy(Database database, long time) {
        return database.pairs(
                "SELECT id, due_at FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?",
                row -> Map.entry(row.getString(1), row.getLong(2)),
                time,
                AT_A_TIME);
    }

    /** Some of the listed games that are waiting for players, the newest first. */
    public static List<String> listedSince(Database database, long time) {
        return database.texts(
                "SELECT id FROM games WHERE access = 'listed' AND phase = 'waiting' AND created_at >= ? ORDER BY created_at DESC LIMIT ?",
                time,
                AT_A_TIME);
    }

    /** Some of the listed games whose battle has had a move since then, the newest first. */
    public static List<String> inBattleSince(Database database, long createdSince, long movedSince, int most) {
        return database.texts(
                "SELECT id FROM games WHERE access = 'listed' AND phase = 'battle' AND created_at >= ? AND (SELECT made_at FROM moves WHERE game = id ORDER BY version DESC LIMIT 1) >= ? ORDER BY created_at DESC LIMIT ?",
                createdSince,
                movedSince,
                most);
    }

    public static List<String> waitingToBePaired(Database database) {
        return database.texts("SELECT id FROM games WHERE access = 'paired' AND phase = 'waiting'");
    }

    private static StoredMove move(ResultSet row) throws SQLException {
        return new StoredMove(row.getInt(1), row.getString(2), row.getString(3), row.getLong(4));
    }
}
