package battleship.server.store;

import java.sql.PreparedStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The stored games. Any call may throw {@link Unavailable}; a write that does may or may not have been made. */
public final class Store implements AutoCloseable {
    private static final int AT_A_TIME = 500;

    private final Database database;
    private final Committer committer;

    public Store(Database database) {
        this.database = database;
        committer = new Committer(database);
    }

    public boolean isShared() {
        return database.isShared();
    }

    /** False if the id is taken, or another game is already waiting to be paired. */
    public boolean create(StoredGame game, List<StoredMove> moves, Standing standing) {
        return committer.write(new Committer.Write(
                game.id(), Optional.of(game), moves, Optional.of(standing), new CompletableFuture<>()));
    }

    /** False if the game already has that version, or is gone. The standing is given where it changes. */
    public boolean append(String game, StoredMove move, Optional<Standing> standing) {
        return committer.write(
                new Committer.Write(game, Optional.empty(), List.of(move), standing, new CompletableFuture<>()));
    }

    public Optional<StoredGame> game(String id) {
        return database
                .query(
                        "SELECT setup, clock_seconds, access, previous, created_at FROM games WHERE id = ?",
                        row -> new StoredGame(
                                id,
                                row.getString(1),
                                row.getInt(2),
                                StoredGame.Access.valueOf(row.getString(3).toUpperCase(Locale.ROOT)),
                                Optional.ofNullable(row.getString(4)),
                                row.getLong(5)),
                        id)
                .stream()
                .findFirst();
    }

    public List<StoredMove> movesAfter(String game, int version) {
        return database.query(
                "SELECT version, move, secret, made_at FROM moves WHERE game = ? AND version > ? ORDER BY version",
                row -> new StoredMove(row.getInt(1), row.getString(2), row.getString(3), row.getLong(4)),
                game,
                version);
    }

    /** Of a shared store's games at these versions, those that have moved on. */
    public List<String> movedOn(Map<String, Integer> versions) {
        return database.query(
                "SELECT game FROM moves JOIN unnest(?::text[], ?::integer[]) AS known (id, seen) ON game = id AND version = seen + 1",
                row -> row.getString(1),
                versions.keySet().toArray(String[]::new),
                versions.values().stream().mapToInt(version -> version).toArray());
    }

    public List<String> dueBy(long time) {
        return ids("SELECT id FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?", time, AT_A_TIME);
    }

    /** The newest first. */
    public List<String> listedSince(long time, int most) {
        return ids(
                "SELECT id FROM games WHERE access = 'listed' AND phase = 'waiting' AND created_at >= ? ORDER BY created_at DESC LIMIT ?",
                time,
                most);
    }

    public Optional<String> waitingToBePaired() {
        return ids("SELECT id FROM games WHERE access = 'paired' AND phase = 'waiting'").stream()
                .findFirst();
    }

    /** Removes some of the unfinished games with no move since then, and gives their ids. */
    public List<String> removeIdleSince(long time) {
        String idle =
                "phase <> 'over' AND created_at < ? AND NOT EXISTS (SELECT 1 FROM moves WHERE game = id AND made_at >= ?)";
        List<String> found = ids("SELECT id FROM games WHERE " + idle + " LIMIT ?", time, time, AT_A_TIME);
        return database.with(connection -> {
            List<String> removed = new ArrayList<>();
            connection.setAutoCommit(false);
            try (PreparedStatement game = connection.prepareStatement("DELETE FROM games WHERE id = ? AND " + idle);
                    PreparedStatement moves = connection.prepareStatement("DELETE FROM moves WHERE game = ?")) {
                for (String id : found) {
                    if (Database.bound(game, id, time, time).executeUpdate() == 1) {
                        Database.bound(moves, id).executeUpdate();
                        removed.add(id);
                    }
                }
            }
            connection.commit();
            return removed;
        });
    }

    public void ping() {
        game("");
    }

    /** Finishes the writes that are waiting. */
    @Override
    public void close() {
        committer.close();
    }

    private List<String> ids(String sql, Object... parameters) {
        return database.query(sql, row -> row.getString(1), parameters);
    }
}
