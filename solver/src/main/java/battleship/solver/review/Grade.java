package battleship.solver.review;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Shot;
import battleship.rules.port.Heat;
import battleship.rules.words.Message;
import java.util.List;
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
 * @param cost about how many shots the choice adds to the game, from 0 to 1
 * @param why of a mistake: what spoke for the best cell or against this one, if that is known
 */
public record Grade(
        Shot shot,
        Announcement answered,
        Heat heat,
        Optional<Seat> bestTarget,
        Cell best,
        double bestChance,
        double cost,
        Optional<Message> why) {
    public double chance() {
        return heat.chance(shot.cell());
    }

    public boolean isMistake() {
        return cost > Review.TOLERANCE;
    }

    /** Of a mistake: its reason and its cost, as sentences. Any other shot has none. */
    public List<Message> explanation() {
        long tenths = Math.round(10 * cost);
        Message price = tenths == 10
                ? Message.of("review.cost-whole")
                : Message.of("review.cost").with("tenths", tenths);
        return isMistake() ? why.map(reason -> List.of(reason, price)).orElse(List.of(price)) : List.of();
    }
}
