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
    private static final int NEVER = -1;

    private final Database database;
    private final Map<Watcher, Held> held = new ConcurrentHashMap<>();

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

    /** It was good when so many had been ended. */
    private record Held(Credential credential, int tokensEnded) {}

    public Credentials(Database database) {
        this.database = database;
    }

    /** It is looked at once more, since it may have ended while its watcher was connecting. */
    public void hold(Watcher watcher, Credential credential) {
        held.put(watcher, new Held(credential, NEVER));
    }

    public void release(Watcher watcher) {
        held.remove(watcher);
    }

    /** It asks the database nothing unless a watcher has come, or something may have ended. */
    public void check() {
        int ended = database.timesTokensEnded();
        Map<Watcher, Held> due = new HashMap<>();
        held.forEach((watcher, one) -> {
            if (one.tokensEnded != ended) {
                due.put(watcher, one);
            }
        });
        Map<Credential, Validity> validities =
                validitiesOf(due.values().stream().map(Held::credential).toList());
        due.forEach((watcher, one) -> {
            Validity validity = validities.getOrDefault(one.credential, Validity.ENDED);
            if (validity == Validity.GOOD) {
                held.replace(watcher, one, new Held(one.credential, ended));
            } else if (held.remove(watcher, one)) {
                // A token is gone only with its game.
                watcher.expel(
                        one.credential.isKey() || validities.containsKey(one.credential)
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
