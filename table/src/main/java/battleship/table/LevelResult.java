package battleship.table;

import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.presentation.Outcome;
import battleship.solver.play.Level;
import java.util.Arrays;
import java.util.Optional;

/**
 * How a finished game of one person against one computer went for the person.
 *
 * @param level the computer's
 * @param outcome the person's
 */
public record LevelResult(Level level, Outcome outcome) {
    /** Any other game has none. */
    public static Optional<LevelResult> of(View view) {
        Setup setup = view.setup();
        if (view.phase() != Phase.OVER || setup.seats().size() != 2) {
            return Optional.empty();
        }
        return setup.seats().stream()
                .filter(seat -> setup.player(seat).isHuman())
                .flatMap(person -> Level.named(
                                setup.players().get(1 - person.index()).kind())
                        .stream()
                        .map(level -> new LevelResult(level, Outcome.of(view, person))))
                .findAny();
    }

    /** The level above one that has been beaten. */
    public Optional<Level> nextToTry() {
        return outcome == Outcome.WIN
                ? Arrays.stream(Level.values())
                        .filter(other -> other.compareTo(level) > 0)
                        .findFirst()
                : Optional.empty();
    }
}
