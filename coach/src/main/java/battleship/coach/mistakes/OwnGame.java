package battleship.coach.mistakes;

import battleship.coach.proof.Position;
import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Clue;
import battleship.rules.game.Phase;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import java.util.List;
import java.util.Optional;

/**
 * One player's part in a finished game.
 *
 * @param hidden their fleet, unless they hunted alone
 * @param hunt their shots at the other
 */
public record OwnGame(Optional<Fleet> hidden, Position hunt) {
    /**
     * Nothing, unless the seat hunted one fleet under {@code classic}'s rules. Under any others, as with weapons or untold
     * sinkings, it had other choices or heard other answers, and the coach's verdicts would be wrong.
     */
    public static Optional<OwnGame> of(View end, Seat seat) {
        Setup setup = end.setup();
        List<Seat> others =
                setup.owners().stream().filter(owner -> owner != seat).toList();
        boolean isClassic =
                end.rules().named(Position.RULES.name()).with(Contest.BATTLE).equals(Position.RULES);
        if (end.phase() != Phase.OVER
                || !isClassic
                || setup.seas() != Seas.SEPARATE
                || others.size() != 1
                || setup.seats().size() > setup.owners().size()) {
            return Optional.empty();
        }
        List<Cell> shots =
                end.cluesAbout(others.get(0)).stream().map(Clue::cell).toList();
        return end.fleet(others.get(0))
                .filter(fleet -> !shots.isEmpty())
                .map(fleet -> new OwnGame(end.fleet(seat), Position.of(Position.SIZE, fleet, shots)));
    }
}
