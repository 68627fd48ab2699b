package battleship.rules.port;

import battleship.rules.Reason;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.View;

/**
 * Advice for a turn.
 *
 * @param fire the suggested shot or volley
 * @param heat the chances in the waters that it goes to
 */
public record Hint(Move.Fire fire, Heat heat) {
    /** The seat of a viewer who may have a hint: it is their turn, and no other person is playing. */
    public static Verdict<Seat> due(View view) {
        return Verdict.accept(view)
                .check(game -> game.setup().players().stream()
                        .filter(Player::isHuman)
                        .skip(1)
                        .map(rival -> Reason.NOT_NOW.because("There are no hints in a game between people.")))
                .then(game -> Verdict.found(
                        game.turn().filter(game.you().stream().toList()::contains),
                        () -> Reason.OUT_OF_TURN.because("A hint is for your own turn to fire.")));
    }
}
