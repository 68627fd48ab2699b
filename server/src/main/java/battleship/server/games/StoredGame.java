package battleship.server.games;

import java.util.Optional;
import org.jdbi.v3.core.mapper.Nested;

/**
 * What is fixed when a game is made.
 *
 * @param id its name in links
 * @param setup as in the first line of a record
 * @param clockSeconds the time for a turn, or 0 for no clock
 * @param access how players come to it
 * @param rated whether it is to be rated, if players take both seats
 * @param origin what it comes from
 * @param createdAt when, in milliseconds
 */
public record StoredGame(
        String id,
        String setup,
        int clockSeconds,
        Access access,
        boolean rated,
        @Nested Origin origin,
        long createdAt) {

    /** How players come to a game. */
    public enum Access {
        LINK,
        LISTED,
        PAIRED
    }

    /**
     * What a game comes from.
     *
     * @param previous the game that it is a rematch of
     * @param rematchOfStrangers whether that goes back to a game between strangers
     * @param tournament the tournament that it is in
     * @param queue where it waits to be paired
     */
    public record Origin(
            Optional<String> previous,
            boolean rematchOfStrangers,
            Optional<String> tournament,
            Optional<String> queue) {
        public static final Origin NONE = new Origin(Optional.empty(), false, Optional.empty(), Optional.empty());

        public static Origin rematchOf(StoredGame game) {
            return new Origin(Optional.of(game.id), game.isBetweenStrangers(), Optional.empty(), Optional.empty());
        }

        public static Origin inTournament(String id) {
            return new Origin(Optional.empty(), false, Optional.of(id), Optional.empty());
        }

        public static Origin inQueue(String queue) {
            return new Origin(Optional.empty(), false, Optional.empty(), Optional.of(queue));
        }
    }

    public Optional<String> previous() {
        return origin.previous;
    }

    public Optional<String> tournament() {
        return origin.tournament;
    }

    public boolean isBetweenStrangers() {
        return access != Access.LINK || origin.rematchOfStrangers || origin.tournament.isPresent();
    }
}
