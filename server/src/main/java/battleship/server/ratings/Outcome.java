package battleship.server.ratings;

import battleship.rules.Seat;
import battleship.rules.game.View;

/** How a game ended for one seat. */
public enum Outcome {
    WIN(1),
    DRAW(0.5),
    LOSS(0),
    /** It ended before everyone had joined. */
    CANCELLED(0);

    private final double score;

    Outcome(double score) {
        this.score = score;
    }

    /** For a game that is over. */
    public static Outcome of(View end, Seat seat) {
        if (!end.setup().openSeats().isEmpty()) {
            return CANCELLED;
        }
        if (!end.winners().isEmpty()) {
            return end.winners().contains(seat) ? WIN : LOSS;
        }
        return end.playing().contains(seat) ? DRAW : LOSS;
    }

    public double score() {
        return score;
    }
}
