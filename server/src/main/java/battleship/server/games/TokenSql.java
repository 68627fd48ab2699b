package battleship.server.games;

import battleship.rules.Seat;
import battleship.server.database.Change;
import battleship.server.database.Columns;
import battleship.server.database.Database;
import battleship.server.players.Validity;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The seats' tokens, by their hashes. */
public final class TokenSql {
    private static final String SELECT =
            "SELECT tokens.*, banned, players.key_hash AS key_now FROM tokens LEFT JOIN players ON id = player WHERE ";

    private TokenSql() {}

    /** One that has ended is given afresh. */
    public static Change add(String game, Seat seat, String hash, StoredToken.Holder holder) {
        return Change.update(
                "INSERT INTO tokens VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, token_hash) DO UPDATE SET player = excluded.player, key_hash = excluded.key_hash",
                game,
                hash,
                seat.index(),
                holder.player(),
                holder.keyHash());
    }

    /** The tokens of a game with one player open a seat of another game too. */
    public static Change carry(String from, String to, Seat seat) {
        return Change.update(
                "INSERT INTO tokens SELECT ?, token_hash, ?, player, key_hash FROM tokens WHERE game = ? ON CONFLICT DO NOTHING",
                to,
                seat.index(),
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
        return database.first(SELECT + "game = ? AND token_hash = ?", TokenSql::read, game, hash);
    }

    /** In any game. */
    public static List<StoredToken> withHashes(Database database, List<String> hashes) {
        return database.among(SELECT + "token_hash IN ", TokenSql::read, hashes);
    }

    private static StoredToken read(ResultSet row) throws SQLException {
        StoredToken.Holder holder = new StoredToken.Holder(row.getString("player"), row.getString("key_hash"));
        boolean isGood =
                holder.equals(StoredToken.Holder.GUEST) || holder.keyHash().equals(row.getString("key_now"));
        return new StoredToken(
                row.getString("game"),
                Columns.seat(row, "seat"),
                row.getString("token_hash"),
                holder,
                Columns.flag(row, "banned") ? Validity.BANNED : isGood ? Validity.GOOD : Validity.ENDED);
    }

    public static Change endThoseOf(String player) {
        return Change.update("UPDATE tokens SET key_hash = 'ended' WHERE player = ?", player);
    }

    public static Change forget(String player) {
        return Change.update("UPDATE tokens SET player = '', key_hash = 'ended' WHERE player = ?", player);
    }
}
