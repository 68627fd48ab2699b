package battleship.server.games;

import battleship.formats.Audit;
import battleship.server.store.StoredPlayer;

/** A player who has shown their key. */
public record Identity(StoredPlayer player, String key) {
    public String id() {
        return player.id();
    }

    /** The same on each of their devices. */
    public String tokenFor(String game) {
        return Audit.sha256("seat\n" + game + "\n" + key);
    }

    @Override
    public String toString() {
        return id();
    }
}
