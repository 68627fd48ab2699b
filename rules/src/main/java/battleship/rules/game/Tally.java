package battleship.rules.game;

import battleship.rules.Seat;
import java.util.List;

/**
 * How a player has shot.
 *
 * @param shots the shots fired
 * @param hits those that struck a ship; in a race, the player's points
 */
public record Tally(int shots, int hits) {
    static Tally of(Seat seat, List<Shot> everyShot) {
        List<Shot> own = everyShot.stream().filter(shot -> shot.seat() == seat).toList();
        return new Tally(own.size(), (int)
                own.stream().filter(shot -> !shot.hits().isEmpty()).count());
    }

    public long accuracyPercent() {
        return Math.round(100.0 * hits / Math.max(1, shots));
    }
}
