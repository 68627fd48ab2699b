package battleship.server.games;

import battleship.rules.Seat;
import battleship.server.ratings.StoredOutcome;
import java.util.Optional;
import org.jdbi.v3.core.mapper.Nested;
import org.jdbi.v3.core.mapper.PropagateNull;

/**
 * A seat that belongs to a player.
 *
 * @param game the game's id
 * @param seat which
 * @param player the player's id
 * @param createdAt the game's
 * @param rating theirs before the game, if they sat down to be rated
 * @param outcome once the result has been counted
 * @param ratingChange what that did to their rating
 * @param reviewed what the review says, once there has been one
 * @param withdrawal how they left the tournament, if they lost the game by that
 */
public record StoredSeat(
        String game,
        Seat seat,
        String player,
        long createdAt,
        @Nested Optional<Strength> rating,
        Optional<StoredOutcome> outcome,
        Optional<Double> ratingChange,
        @Nested Optional<Reviewed> reviewed,
        Optional<String> withdrawal) {

    /** A rating and its deviation. */
    @PropagateNull("rating")
    public record Strength(double rating, double deviation) {}

    /** A seat's shots and hits, and the hits to be expected of its own shots and of the best ones. */
    @PropagateNull("shots")
    public record Reviewed(int shots, int hits, double expected, double onOffer) {}
}
