package battleship.console.screen;

import battleship.console.draw.Guesses;
import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import java.util.List;

/** What a host keeps beside a game, which is no part of its record. */
public interface Notebook {
    /** For a host that keeps nothing. */
    Notebook NONE = new Notebook() {};

    /** The pencil marks so far. */
    default Guesses guesses() {
        return Guesses.NONE;
    }

    default void pencilled(Seat guesser, Pencilling marks) {}

    /** Notes that a hint was given, and passes it on. */
    default Hint hinted(Hint hint) {
        return hint;
    }

    /** What to say under the result, such as the record against the level. */
    default List<Message> remarks(View end) {
        return List.of();
    }
}
