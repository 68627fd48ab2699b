package battleship.server.ratings;

import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.presentation.Outcome;

/** How a game ended for one seat. */
public enum StoredOutcome {
    WIN(1),
    DRAW(0.5),
    LOSS(0),
    /** It ended before everyone had joined. */
    CANCELLED(0);

    private final double score;

    StoredOutcome(double score) {
        this.score = score;
    }

    /** For a game that is over. */
    public static StoredOutcome of(View end, Seat seat) {
        return end.setup().openSeats().isEmpty() ? valueOf(Outcome.of(end, seat).name()) : CANCELLED;
    }

    public double score() {
        return score;
    }
}
