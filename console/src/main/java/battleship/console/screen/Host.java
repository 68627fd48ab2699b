package battleship.console.screen;

import battleship.console.draw.Medium;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Seas;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.placing.RandomPlacer;
import battleship.rules.port.Port;
import battleship.rules.presentation.Names;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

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

    /** The fleets that the player has kept, in waters that start at the top left. */
    default List<Fleet> favourites() {
        return List.of();
    }

    /** What the screens are shown on. */
    default Medium medium() {
        return Medium.detected();
    }

    /** What follows a game that has ended, in place of the offer of a rematch. */
    default Optional<Screen> sequel() {
        return Optional.empty();
    }

    /** The commentary on a finished game, where this program can grade shots. */
    default Verdict<Commentary> review(View end, Names names) {
        return Verdict.refuse(Reason.NOT_NOW.because(Message.of("hint.needs-full-program")));
    }

    /** What this program can do with a finished game besides a rematch. */
    default List<Message> offers() {
        return List.of();
    }

    /** For the game that was opened last. */
    default Notebook notebook() {
        return Notebook.NONE;
    }

    /** A game against the next level, where this one's winner has earned it. The choice's word is that level. */
    default Optional<Choice> nextLevel(View end) {
        return Optional.empty();
    }

    /** The start menu as it is now, if the games are started from one. */
    default Optional<Screen> menu() {
        return Optional.empty();
    }
}
