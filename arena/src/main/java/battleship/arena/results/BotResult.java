package battleship.arena.results;

import battleship.bots.Forfeit;
import battleship.rules.Cell;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * How one bot did in one game.
 *
 * @param bot its place among the entrants
 * @param name what it calls itself, or what its roster does
 * @param label its name, told apart from any namesake's
 * @param end how the game ended for it
 * @param fault how it broke the protocol
 * @param cost what it is ranked by, the less the better: its shots in a hunt, and otherwise twice its place
 * @param tieBreak which of two of its games of the same cost went better, again the less the better
 * @param hidden the cells of its fleet, on a board of its own
 * @param fired its shots
 * @param time how long it took
 * @param record the text of the game's record. A hunt that was forfeited has none.
 */
public record BotResult(
        int bot,
        String name,
        String label,
        End end,
        Optional<Forfeit.Account> fault,
        int cost,
        int tieBreak,
        List<Cell> hidden,
        List<Cell> fired,
        Time time,
        Supplier<String> record) {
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
     * In nanoseconds.
     *
     * @param shooting for all its shots
     * @param slowest for its slowest answer, or 0 if it is not timed
     */
    public record Time(long shooting, long slowest) {}
}
