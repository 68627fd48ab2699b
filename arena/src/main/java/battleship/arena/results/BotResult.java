package battleship.arena.results;

import battleship.bots.Forfeit;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import java.util.List;
import java.util.Optional;

/**
 * How one bot did in one game.
 *
 * @param bot its place among the arguments
 * @param name what it calls itself
 * @param end how the game ended for it
 * @param forfeit how it broke the protocol
 * @param fleet where it hid, if it did
 * @param fired its shots
 * @param nanos the time that they took
 */
public record BotResult(
        int bot, String name, End end, Optional<Forfeit.Cause> forfeit, Fleet fleet, List<Cell> fired, long nanos) {
    /** How a game ends for a bot. */
    public enum End {
        SANK_THE_FLEET,
        /** The opponent forfeited. */
        WALKOVER,
        LOST
    }
}
