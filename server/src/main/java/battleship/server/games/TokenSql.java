package battleship.server.games;

import battleship.rules.Seat;
import battleship.server.database.Change;
import battleship.server.database.Database;
import java.util.List;
import java.util.Optional;

/** The seats' tokens, by their hashes. */
public final class TokenSql {
    private static final String SELECT =
            "SELECT game, seat, token_hash AS hash, player, tokens.key_hash, CASE WHEN banned = 1 THEN 'banned' WHEN tokens.key_hash IN ('', players.key_hash) THEN 'good' ELSE 'ended' END AS validity FROM tokens LEFT JOIN players ON id = player WHERE ";

    private TokenSql() {}

    /** One that has ended is given afresh. */
    public static Change add(String game, Seat seat, String hash, StoredToken.Holder holder) {
        return Change.update(
                "INSERT INTO tokens VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, token_hash) DO UPDATE SET player = excluded.player, key_hash = excluded.key_hash",
                game,
                hash,
                seat,
                holder.player(),
                holder.keyHash());
    }

    /** The tokens of a game with one player open a seat of another game too. */
    public static Change carry(String from, String to, Seat seat) {
        return Change.update(
                "INSERT INTO tokens SELECT ?, token_hash, ?, player, key_hash FROM tokens WHERE game = ? ON CONFLICT DO NOTHING",
                to,
                seat,
                from);
    }

    /** A guest's token becomes a player's, in every game that it opens. */
    public static Change adopt(String hash, StoredToken.Holder holder) {
        return Change.update(
                "UPDATE tokens SET player = ?, key_hash = ? WHERE token_hash = ? AND key_hash = ''",
                holder.player(),
                holder.keyHash(),
                hash);
    }

    public static Optional<StoredToken> find(Database database, String game, String hash) {
        return database.first(StoredToken.class, SELECT + "game = ? AND token_hash = ?", game, hash);
    }

    /** In any game. */
    public static List<StoredToken> withHashes(Database database, List<String> hashes) {
        return database.among(StoredToken.class, SELECT + "token_hash IN ", hashes);
    }

    public static Change endThoseOf(String player) {
        return Change.update("UPDATE tokens SET key_hash = 'ended' WHERE player = ?", player);
    }

    public static Change forget(String player) {
        return Change.update("UPDATE tokens SET player = '', key_hash = 'ended' WHERE player = ?", player);
    }
}
