package battleship.server.store;

import java.util.Optional;

/**
 * What is fixed when a game is made.
 *
 * @param id its name in links
 * @param setup as in the first line of a record
 * @param clockSeconds the time for a turn, or 0 for no clock
 * @param access how players come to it
 * @param previous the game that it is a rematch of
 * @param rematchOfStrangers whether that goes back to a listed or paired game
 * @param createdAt when, in milliseconds
 */
public record StoredGame(
        String id,
        String setup,
        int clockSeconds,
        Access access,
        Optional<String> previous,
        boolean rematchOfStrangers,
        long createdAt) {
    public boolean isBetweenStrangers() {
        return access != Access.LINK || rematchOfStrangers;
    }

    /** How players come to a game. */
    public enum Access {
        LINK,
        LISTED,
        PAIRED
    }
}
