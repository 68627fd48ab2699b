package battleship.arena.results;

import battleship.bots.Forfeit;
import battleship.rules.Cell;
import java.util.List;
import java.util.Optional;

/**
 * How one bot did in one game.
 *
 * @param bot its place among the entrants
 * @param name what it is called
 * @param end how the game ended for it
 * @param fault how it broke the protocol
 * @param cost what it is ranked by, the less the better: its shots in a hunt, and otherwise twice its place
 * @param tieBreak which of two of its games of the same cost went better, again the less the better
 * @param hidden the cells of its fleet, on a board of its own
 * @param fired its shots
 * @param nanos the time that they took
 */
public record BotResult(
        int bot,
        String name,
        End end,
        Optional<Fault> fault,
        int cost,
        int tieBreak,
        List<Cell> hidden,
        List<Cell> fired,
        long nanos) {
    /** How a game ends for a bot. */
    public enum End {
        /** On its own, so its shots are what one fleet took. */
        SANK_THE_FLEET,
        /** A race, or a battle of more than two. */
        WON,
        /** Its last opponent forfeited. */
        WALKOVER,
        LOST
    }

    /**
     * A forfeit.
     *
     * @param cause its kind
     * @param why the whole story
     */
    public record Fault(Forfeit.Cause cause, String why) {}
}
