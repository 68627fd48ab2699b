package battleship.server.tournaments;

import battleship.server.players.StoredPlayer;
import java.util.List;
import java.util.Optional;

/**
 * Someone in a tournament.
 *
 * @param number from 1, in the order of entering
 * @param player unless they have been forgotten
 * @param state whether they are paired in the next round
 * @param rounds those that they were paired in
 */
public record Entrant(int number, Optional<StoredPlayer> player, State state, List<Round> rounds) {
    /** Someone who has withdrawn can come back, unless the organiser removed them. */
    public enum State {
        PLAYING,
        WITHDRAWN,
        REMOVED
    }

    /** What a round has brought an entrant. */
    public enum Result {
        PLAYING(0),
        WIN(1),
        DRAW(0.5),
        LOSS(0),
        ABSENT(0),
        BYE(1);

        private final double points;

        Result(double points) {
            this.points = points;
        }

        public double points() {
            return points;
        }
    }

    /**
     * An entrant's part in a round.
     *
     * @param number the round's, from 1
     * @param opponent an entrant's number, or {@link #NOBODY} for a bye
     * @param game its id, or empty for a bye
     * @param starts whether they fire first
     * @param result so far
     */
    public record Round(int number, int opponent, String game, boolean starts, Result result) {
        public static final int NOBODY = 0;
    }

    public boolean isPlaying() {
        return state == State.PLAYING;
    }

    public double points() {
        return rounds.stream().mapToDouble(round -> round.result.points).sum();
    }

    public Optional<Round> round(int wanted) {
        return rounds.stream().filter(round -> round.number == wanted).findFirst();
    }
}
