package battleship.server.games;

import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.server.rating.Rating;
import battleship.server.store.Change;
import battleship.server.store.Store;
import battleship.server.store.StoredGame;
import battleship.server.store.StoredPlayer;
import java.util.Optional;

/**
 * Whoever is taking a seat.
 *
 * @param name what they want to be called
 * @param player their id, if they are a player
 * @param token what is to prove the seat, unless they are seated unasked
 */
record Newcomer(Optional<String> name, Optional<String> player, Optional<Token> token) {
    static Newcomer unasked(StoredPlayer player) {
        return new Newcomer(Optional.of(player.nameInAGame()), Optional.of(player.id()), Optional.empty());
    }

    /** What lets them into the seat, and makes it a player's. */
    Change seatedIn(StoredGame game, Setup setup, Seat seat, Store store) {
        Change access =
                token.map(given -> given.opening(game.id(), seat, store)).orElse(Change.NONE);
        if (player.isEmpty()) {
            return access;
        }
        Optional<Rating> rating = game.rated()
                ? Optional.of(store.ratings().of(player.get(), setup.rules().name()))
                : Optional.empty();
        return store.seats().give(game, seat, player.get(), rating).and(access);
    }
}
