package battleship.server.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Players. */
public final class PlayerStore {

    static final String COLUMNS = "players.id, players.name, players.bot, players.banned, players.created_at";

    private final Database database;

    PlayerStore(Database database) {
        this.database = database;
    }

    /** It loses if the key is taken. */
    public Change create(StoredPlayer player, String keyHash) {
        return Change.guard(
                "INSERT INTO players VALUES (?, ?, ?, ?, 0, ?) ON CONFLICT DO NOTHING",
                player.id(),
                player.name(),
                keyHash,
                Columns.flag(player.isBot()),
                player.createdAt());
    }

    public Optional<StoredPlayer> find(String id) {
        return database.first("SELECT " + COLUMNS + " FROM players WHERE id = ?", PlayerStore::read, id);
    }

    public Optional<StoredPlayer> withKey(String keyHash) {
        return database.first("SELECT " + COLUMNS + " FROM players WHERE key_hash = ?", PlayerStore::read, keyHash);
    }

    /** By their hashes. A key that is nobody's is left out. */
    public Map<String, Standing> standingsOf(List<String> keyHashes) {
        Map<String, Standing> standings = new HashMap<>();
        database.among(
                        "SELECT key_hash, banned FROM players WHERE key_hash IN ",
                        row -> Map.entry(
                                row.getString(1), Columns.flag(row, "banned") ? Standing.BANNED : Standing.GOOD),
                        keyHashes)
                .forEach(key -> standings.put(key.getKey(), key.getValue()));
        return standings;
    }

    /** The newest of those whose name holds a text. */
    public List<StoredPlayer> named(String part, int most) {
        return database.query(
                "SELECT " + COLUMNS
                        + " FROM players WHERE ? = '' OR replace(lower(name), lower(?), '') <> lower(name) ORDER BY created_at DESC LIMIT ?",
                PlayerStore::read,
                part,
                part,
                most);
    }

    public Change rename(String id, String name) {
        return Change.guard("UPDATE players SET name = ? WHERE id = ?", name, id)
                .and(TournamentStore.touchThoseOf(id));
    }

    /** It loses unless the old key is theirs. The tokens that were given for their seats end with it. */
    public Change replaceKey(String id, String oldHash, String newHash) {
        return Change.guard("UPDATE players SET key_hash = ? WHERE id = ? AND key_hash = ?", newHash, id, oldHash);
    }

    public Change ban(String id) {
        return Change.all(List.of(
                Change.guard("UPDATE players SET banned = 1 WHERE id = ?", id),
                Change.update("UPDATE tokens SET key_hash = 'ended' WHERE player = ?", id),
                TournamentStore.endThoseToBeStartedBy(id),
                Change.update(
                        "UPDATE entrants SET state = 'withdrawn' WHERE player = ? AND state = 'playing' AND tournament IN (SELECT id FROM tournaments WHERE state <> 'over')",
                        id),
                TournamentStore.touchThoseOf(id)));
    }

    public Change unban(String id) {
        return Change.guard("UPDATE players SET banned = 0 WHERE id = ?", id);
    }

    /** For a player who has no seat left. */
    public Change remove(String id) {
        List<Change> parts = new ArrayList<>();
        // By their ids, since the entrants may be cleared first.
        for (String tournament : database.texts("SELECT tournament FROM entrants WHERE player = ?", id)) {
            parts.add(Change.update("UPDATE tournaments SET revision = revision + 1 WHERE id = ?", tournament));
        }
        for (String sql : List.of(
                "DELETE FROM players WHERE id = ?",
                "UPDATE tokens SET player = '', key_hash = 'ended' WHERE player = ?",
                "DELETE FROM ratings WHERE player = ?",
                "DELETE FROM head_to_head WHERE player = ?",
                "DELETE FROM head_to_head WHERE opponent = ?",
                "DELETE FROM reports WHERE player = ?",
                "DELETE FROM reports WHERE reporter = ?",
                "UPDATE entrants SET player = '', state = 'withdrawn' WHERE player = ?",
                // Nobody could start one that is open.
                "UPDATE tournaments SET organiser = '', revision = revision + 1, state = CASE state WHEN 'open' THEN 'over' ELSE state END, rounds = CASE state WHEN 'open' THEN 0 ELSE rounds END WHERE organiser = ?")) {
            parts.add(Change.update(sql, id));
        }
        return Change.all(parts);
    }

    static StoredPlayer read(ResultSet row) throws SQLException {
        return new StoredPlayer(
                row.getString("id"),
                row.getString("name"),
                Columns.flag(row, "bot"),
                Columns.flag(row, "banned"),
                row.getLong("created_at"));
    }
}
