package battleship.rules.presentation;

import battleship.rules.Seat;
import battleship.rules.game.View;
import java.util.EnumMap;
import java.util.Map;

/** How a finished game went for one seat. */
public enum Outcome {
    /** For the winner's partners too, whether they are still in or not. */
    WIN,
    /** For everyone still in a game that nobody won, as a tied race is. */
    DRAW,
    LOSS;

    public static Outcome of(View end, Seat seat) {
        Map<Seat, Outcome> outcomes = new EnumMap<>(Seat.class);
        end.playing().forEach(player -> outcomes.put(player, DRAW));
        end.winners().forEach(winner -> outcomes.put(winner, WIN));
        return outcomes.getOrDefault(seat, LOSS);
    }
}
