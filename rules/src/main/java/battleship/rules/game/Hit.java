package battleship.rules.game;

import battleship.rules.Answer;
import battleship.rules.Seat;
import java.util.Optional;

/**
 * A ship that a shot struck.
 *
 * @param owner whose it is, unless hits are anonymous
 * @param answer hit or sunk
 */
public record Hit(Optional<Seat> owner, Answer answer) {
    boolean isOn(Seat seat) {
        return owner.equals(Optional.of(seat));
    }
}
