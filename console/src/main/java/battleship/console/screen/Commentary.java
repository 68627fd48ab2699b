package battleship.console.screen;

import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/** A game to look back on, and what can be said of its shots. */
public interface Commentary {

    /**
     * What is said of one volley.
     *
     * @param fired the volley, with the chances before it
     * @param grades a sentence for each shot
     */
    record Comment(Hint fired, List<Message> grades) {}

    /** A spectator's view before each volley, and then the last view. */
    List<View> steps();

    /** On the volley that was fired from this step. The last step has none. */
    Optional<Comment> on(int step);

    /** How each player shot in all. */
    List<Message> summary();
}
