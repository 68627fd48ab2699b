package battleship.server.games;

import battleship.rules.Seat;
import battleship.server.players.Validity;
import org.jdbi.v3.core.mapper.Nested;

/**
 * What opens a seat, or once did.
 *
 * @param game the game's id
 * @param seat which
 * @param hash the token's
 * @param holder whom it was given to
 * @param validity whether it is still good
 */
public record StoredToken(
        String game, Seat seat, String hash, @Nested Holder holder, Validity validity) {
    /** A player, and the hash of the key that they had then. A token that is stored late cannot outlive that key. */
    public record Holder(String player, String keyHash) {
        public static final Holder GUEST = new Holder("", "");
    }
}
