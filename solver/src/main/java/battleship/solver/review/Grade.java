package battleship.solver.review;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Shot;
import battleship.rules.port.Heat;
import java.util.Optional;

/**
 * One shot beside the best that was on offer. In a volley, the likeliest shot is set beside the likeliest cell, and so
 * on down.
 *
 * @param shot the shot
 * @param answered its own answer, or the total of its volley
 * @param heat the chances before it, in the waters that it went to; past {@link Review#MOST_SHOTS_COUNTED}, only its own
 * @param bestTarget whom the best shot was at, on separate seas
 * @param best the likeliest cell
 * @param bestChance its chance of a hit
 * @param isMistake whether the shot gave up more than the expert would
 */
public record Grade(
        Shot shot,
        Announcement answered,
        Heat heat,
        Optional<Seat> bestTarget,
        Cell best,
        double bestChance,
        boolean isMistake) {
    public double chance() {
        return heat.chance(shot.cell());
    }

    /** The chance of a hit that it passed up. */
    public double cost() {
        return bestChance - chance();
    }
}
