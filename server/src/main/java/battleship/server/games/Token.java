package battleship.server.games;

import battleship.formats.Sha256;
import battleship.rules.Seat;
import battleship.server.store.Change;
import battleship.server.store.Store;
import battleship.server.store.StoredToken;

/** A token that is being given out, and to whom. */
record Token(String text, StoredToken.Holder holder) {
    static Token ofGuest(String text) {
        return new Token(text, StoredToken.Holder.GUEST);
    }

    String hash() {
        return Sha256.hex(text);
    }

    Change opening(String game, Seat seat, Store store) {
        return store.tokens().add(game, seat, hash(), holder);
    }

    @Override
    public String toString() {
        return holder.player();
    }
}
