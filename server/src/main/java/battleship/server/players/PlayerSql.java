package battleship.server.players;

import battleship.rules.words.Message;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.database.Secrets;
import battleship.server.http.Problem;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Players. */
public final class PlayerSql {

    public static final String COLUMNS =
            "players.id, players.name, players.bot AS is_bot, players.banned AS is_banned, players.created_at";

    private PlayerSql() {}

    /** It loses if the key is taken. */
    public static Change create(StoredPlayer player, String keyHash) {
        return Change.guard(
                "INSERT INTO players VALUES (?, ?, ?, ?, 0, ?) ON CONFLICT DO NOTHING",
                player.id(),
                player.name(),
                keyHash,
                player.isBot(),
                player.createdAt());
    }

    public static Optional<StoredPlayer> find(Database database, String id) {
        return database.first(StoredPlayer.class, "SELECT " + COLUMNS + " FROM players WHERE id = ?", id);
    }

    public static Optional<StoredPlayer> withKey(Database database, String keyHash) {
        return database.first(StoredPlayer.class, "SELECT " + COLUMNS + " FROM players WHERE key_hash = ?", keyHash);
    }

    /** The newest of those whose name holds a text. */
    public static List<StoredPlayer> named(Database database, String part, int most) {
        return database.list(
                StoredPlayer.class,
                "SELECT " + COLUMNS
                        + " FROM players WHERE ? = '' OR replace(lower(name), lower(?), '') <> lower(name) ORDER BY created_at DESC LIMIT ?",
                part,
                part,
                most);
    }

    /** It loses unless the old key is theirs. The tokens that were given for their seats end with it. */
    public static Change replaceKey(String id, String oldHash, String newHash) {
        return Change.guard("UPDATE players SET key_hash = ? WHERE id = ? AND key_hash = ?", newHash, id, oldHash);
    }

    public static Change unban(String id) {
        return Change.guard("UPDATE players SET banned = 0 WHERE id = ?", id);
    }

    public static Change rename(String id, String name) {
        return Change.guard("UPDATE players SET name = ? WHERE id = ?", name, id);
    }

    public static Change ban(String id) {
        return Change.guard("UPDATE players SET banned = 1 WHERE id = ?", id);
    }

    public static Change remove(String id) {
        return Change.update("DELETE FROM players WHERE id = ?", id);
    }

    public static StoredPlayer require(Database database, String id) {
        return Optional.of(id)
                .filter(Secrets::isId)
                .flatMap(valid -> find(database, valid))
                .orElseThrow(() -> new Problem(404, Message.of("problem.no-such-player")));
    }

    /** A key, by its hash. */
    public record Key(String keyHash, boolean banned) {}

    /** By their hashes. A key that is nobody's is left out. */
    public static Map<String, Validity> validitiesOf(Database database, List<String> keyHashes) {
        return database.among(Key.class, "SELECT key_hash, banned FROM players WHERE key_hash IN ", keyHashes).stream()
                .collect(Collectors.toMap(
                        Key::keyHash, key -> key.banned ? Validity.BANNED : Validity.GOOD, (one, same) -> one));
    }
}
