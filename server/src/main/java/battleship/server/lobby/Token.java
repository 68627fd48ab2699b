package battleship.server.lobby;

import battleship.formats.Sha256;
import battleship.rules.Seat;
import battleship.server.database.Change;
import battleship.server.games.StoredToken;
import battleship.server.games.TokenSql;
import battleship.server.players.SignedIn;

/** A token that is being given out, and to whom. */
record Token(String text, StoredToken.Holder holder) {
    static Token ofGuest(String text) {
        return new Token(text, StoredToken.Holder.GUEST);
    }

    /** The same on each of their devices. */
    static Token of(SignedIn player, String game) {
        return new Token(
                Sha256.hex("seat\n" + game + "\n" + player.key()),
                new StoredToken.Holder(player.id(), Sha256.hex(player.key())));
    }

    String hash() {
        return Sha256.hex(text);
    }

    Change opening(String game, Seat seat) {
        return TokenSql.add(game, seat, hash(), holder);
    }

    @Override
    public String toString() {
        return holder.player();
    }
}
