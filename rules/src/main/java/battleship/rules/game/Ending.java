package battleship.rules.game;

import battleship.rules.Fleet;
import battleship.rules.Seat;
import java.util.Map;
import java.util.Optional;

/**
 * How a game came out.
 *
 * @param winner one of the winning team who is still in; nobody, in a draw or an abandoned solo game
 * @param fleets every fleet that was placed
 */
public record Ending(Optional<Seat> winner, Map<Seat, Fleet> fleets) {}
