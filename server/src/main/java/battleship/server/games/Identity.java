package battleship.server.games;

import battleship.formats.Sha256;
import battleship.server.store.StoredPlayer;
import battleship.server.store.StoredToken;

/** A player who has shown their key. */
public record Identity(StoredPlayer player, String key) {
    public String id() {
        return player.id();
    }

    /** The same on each of their devices. */
    Token tokenFor(String game) {
        return new Token(Sha256.hex("seat\n" + game + "\n" + key), holder());
    }

    StoredToken.Holder holder() {
        return new StoredToken.Holder(id(), Sha256.hex(key));
    }

    @Override
    public String toString() {
        return id();
    }
}
