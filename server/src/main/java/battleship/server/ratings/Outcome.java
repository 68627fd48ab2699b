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
        return end.setup().openSeats().isEmpty()
                ? valueOf(battleship.rules.presentation.Outcome.of(end, seat).name())
                : CANCELLED;
    }

    public double score() {
        return score;
    }
}
