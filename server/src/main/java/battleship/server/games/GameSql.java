package battleship.server.games;

import battleship.formats.json.Json;
import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.server.database.Change;
import battleship.server.database.Database;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Games and their moves. */
public final class GameSql {

    private static final int AT_A_TIME = 500;

    private GameSql() {}

    /** It loses if the id is taken, or another game is waiting in its queue. */
    public static Change create(StoredGame game, StoredStatus status) {
        return Change.guard(
                "INSERT INTO games (id, setup, clock_seconds, access, rated, previous, rematch_of_strangers, tournament, queue, created_at, phase, due_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                game.id(),
                game.setup(),
                game.clockSeconds(),
                game.access(),
                game.rated(),
                game.previous(),
                game.origin().rematchOfStrangers(),
                game.tournament(),
                game.origin().queue(),
                game.createdAt(),
                status.phase(),
                status.dueAt());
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

    public static Change setStatus(String game, StoredStatus status) {
        return Change.update(
                "UPDATE games SET phase = ?, due_at = ? WHERE id = ?", status.phase(), status.dueAt(), game);
    }

    /** It loses if the key is taken. */
    public static Change keep(Receipt receipt) {
        return Change.guard(
                "INSERT INTO receipts VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                receipt.keyHash(),
                receipt.requestHash(),
                receipt.game(),
                receipt.seat());
    }

    /** The game becomes due, so that a server works out its deadline from everyone's arrivals. */
    public static Change arrive(String game, Seat seat, long time) {
        return Change.guard("INSERT INTO arrivals VALUES (?, ?, ?) ON CONFLICT DO NOTHING", game, seat, time)
                .and(makeDue(game, time));
    }

    public static Change makeDue(String game, long time) {
        return Change.update("UPDATE games SET due_at = ? WHERE id = ?", time, game);
    }

    /** Puts off a game that has been looked at, unless a move or an arrival has changed when it is due. */
    public static Change postpone(String game, long wasDueAt, Optional<Long> dueAt) {
        return Change.update("UPDATE games SET due_at = ? WHERE id = ? AND due_at = ?", dueAt, game, wasDueAt);
    }

    public static Optional<StoredGame> find(Database database, String id) {
        return database.first(StoredGame.class, "SELECT * FROM games WHERE id = ?", id);
    }

    public static Optional<Phase> phase(Database database, String id) {
        return database.first(Phase.class, "SELECT phase FROM games WHERE id = ?", id);
    }

    /** The same for many games of a shared database. */
    public static Map<String, Phase> phases(Database database, List<String> ids) {
        return database.map(
                String.class, Phase.class, "SELECT id, phase FROM games WHERE id = ANY (?::text[])", (Object)
                        ids.toArray(String[]::new));
    }

    public static List<StoredMove> movesAfter(Database database, String game, int version) {
        return database.list(
                StoredMove.class, "SELECT * FROM moves WHERE game = ? AND version > ? ORDER BY version", game, version);
    }

    public static List<StoredMove> joins(Database database, String game) {
        return database.list(
                StoredMove.class, "SELECT * FROM moves WHERE game = ? AND move LIKE '{\"move\":\"join\"%'", game);
    }

    public static Map<Seat, Long> arrivals(Database database, String game) {
        return database.map(Seat.class, Long.class, "SELECT seat, arrived_at FROM arrivals WHERE game = ?", game);
    }

    public static Optional<Receipt> receipt(Database database, String keyHash) {
        return database.first(Receipt.class, "SELECT * FROM receipts WHERE key_hash = ?", keyHash);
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
        return database.map(
                String.class,
                Long.class,
                "SELECT id, due_at FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?",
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

    /** The name that each seat has joined under, by its index. */
    public static Map<Integer, String> names(Database database, String game) {
        Map<Integer, String> names = new TreeMap<>();
        joins(database, game).stream()
                .map(row -> Json.readObject(row.move()))
                .forEach(join ->
                        names.put(join.path("seat").asInt(), join.path("name").asText()));
        return names;
    }
}
