package battleship.server.lobby;

import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.server.database.Change;
import battleship.server.database.Database;
import battleship.server.games.SeatSql;
import battleship.server.games.StoredGame;
import battleship.server.players.StoredPlayer;
import battleship.server.ratings.Rating;
import battleship.server.ratings.RatingSql;
import java.util.Optional;

/**
 * Whoever is taking a seat.
 *
 * @param name what they want to be called
 * @param player their id, if they are a player
 * @param token what is to prove the seat, unless they are seated unasked
 */
public record Occupant(Optional<String> name, Optional<String> player, Optional<Token> token) {
    public static Occupant unasked(StoredPlayer player) {
        return new Occupant(Optional.of(player.nameInAGame()), Optional.of(player.id()), Optional.empty());
    }

    /** What lets them into the seat, and makes it a player's. */
    public Change seatedIn(StoredGame game, Setup setup, Seat seat, Database database) {
        Change access = token.map(given -> given.opening(game.id(), seat)).orElse(Change.NONE);
        if (player.isEmpty()) {
            return access;
        }
        Optional<Rating> rating = game.rated()
                ? Optional.of(RatingSql.of(database, player.get(), setup.rules().name()))
                : Optional.empty();
        return SeatSql.give(game, seat, player.get(), rating).and(access);
    }
}
