package battleship.console.screen;

import battleship.console.draw.Medium;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Seas;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What the screens need from the program around them. */
public interface Host {
    /** Starts a game. Each kind of player is {@code human} or a computer level. */
    Verdict<Port> open(Rules rules, List<String> kinds, Seas seas);

    RandomPlacer placer();

    /** The dock with the ships that a line places. */
    Verdict<Dock> place(String line, Dock dock);

    /** What {@link #place} reads, with this cell for an example. */
    default List<Message> placingHelp(String cell) {
        return List.of(Message.of("placing.help").with("cell", cell), Message.of("placing.help-order"));
    }

    /** What the screens are shown on. */
    default Medium medium() {
        return Medium.detected();
    }

    /** What follows a game that has ended, in place of the offer of a rematch. */
    default Optional<Screen> sequel() {
        return Optional.empty();
    }

    /** Makes the commentary on a finished game, where this program can grade shots. */
    default Optional<Function<View, Verdict<Commentary>>> reviewer() {
        return Optional.empty();
    }
}
