package battleship.server.players;

import battleship.formats.Sha256;
import battleship.formats.json.Json;
import battleship.rules.words.Message;
import battleship.server.database.Database;
import battleship.server.http.Problem;
import battleship.server.http.Request;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;

/** A player who has shown their key. */
public record SignedIn(StoredPlayer player, String key) {
    public String id() {
        return player.id();
    }

    @Override
    public String toString() {
        return id();
    }

    public static Optional<SignedIn> withKey(Database database, String key) {
        return PlayerSql.withKey(database, Sha256.hex(key)).map(player -> new SignedIn(player, key));
    }

    /** Whoever has sent their key. It refuses one who is banned. */
    public static Optional<SignedIn> ifAny(Database database, Request request) {
        return request.playerKey().map(key -> required(database, request));
    }

    public static SignedIn required(Database database, Request request) {
        SignedIn sender = evenIfBanned(database, request);
        if (sender.player.isBanned()) {
            throw Validity.BANNED.refusal();
        }
        return sender;
    }

    /** A banned player may still have their data and be forgotten. */
    public static SignedIn evenIfBanned(Database database, Request request) {
        return withKey(database, request.requiredPlayerKey()).orElseThrow(SignedIn::wrongKey);
    }

    public static Problem wrongKey() {
        return new Problem(401, Message.of("problem.wrong-player-key"));
    }

    public ObjectNode json() {
        return Json.object().put("id", id()).put("name", player.name()).put("key", key);
    }
}
