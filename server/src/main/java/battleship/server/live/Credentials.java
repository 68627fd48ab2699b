package battleship.server.live;

import battleship.formats.Sha256;
import battleship.server.database.Database;
import battleship.server.games.Room;
import battleship.server.games.Rooms;
import battleship.server.games.TokenSql;
import battleship.server.games.Watcher;
import battleship.server.players.PlayerSql;
import battleship.server.players.Validity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The keys and tokens that this server's watchers came with. Whoever's is no longer good is expelled. */
public final class Credentials {

    private final Database database;
    private final Map<Watcher, Credential> held = new ConcurrentHashMap<>();
    private final Map<Watcher, Credential> unchecked = new ConcurrentHashMap<>();
    private int tokensEnded;

    /** The hash of a game's token, or of a key, which has no game. */
    public record Credential(String game, String hash) {
        public static Credential ofToken(Room room, String token) {
            return new Credential(room.id(), Sha256.hex(token));
        }

        public static Credential ofKey(String key) {
            return new Credential("", Sha256.hex(key));
        }

        private boolean isKey() {
            return game.isEmpty();
        }
    }

    public Credentials(Database database) {
        this.database = database;
    }

    /** It is looked at once more, since it may have ended while its watcher was connecting. */
    public void hold(Watcher watcher, Credential credential) {
        held.put(watcher, credential);
        unchecked.put(watcher, credential);
    }

    public void release(Watcher watcher) {
        held.remove(watcher);
        unchecked.remove(watcher);
    }

    /** It looks at those who have just come, and at everyone only if something may have ended. */
    public synchronized void check() {
        int ended = database.timesTokensEnded();
        Map<Watcher, Credential> due = new HashMap<>(ended == tokensEnded ? unchecked : held);
        Map<Credential, Validity> validities = validitiesOf(List.copyOf(due.values()));
        tokensEnded = ended;
        due.forEach((watcher, credential) -> {
            unchecked.remove(watcher, credential);
            Validity validity = validities.getOrDefault(credential, Validity.ENDED);
            if (validity != Validity.GOOD && held.remove(watcher, credential)) {
                // A token is gone only with its game.
                watcher.expel(
                        credential.isKey() || validities.containsKey(credential)
                                ? validity.refusal()
                                : Rooms.noSuchGame());
            }
        });
    }

    private Map<Credential, Validity> validitiesOf(List<Credential> credentials) {
        Map<Credential, Validity> validities = new HashMap<>();
        PlayerSql.validitiesOf(
                        database,
                        credentials.stream()
                                .filter(Credential::isKey)
                                .map(Credential::hash)
                                .toList())
                .forEach((hash, validity) -> validities.put(new Credential("", hash), validity));
        TokenSql.withHashes(
                        database,
                        credentials.stream()
                                .filter(credential -> !credential.isKey())
                                .map(Credential::hash)
                                .toList())
                .forEach(token -> validities.put(new Credential(token.game(), token.hash()), token.validity()));
        return validities;
    }
}
