package battleship.console.screen;

import battleship.console.draw.Style;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.presentation.Names;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A game to look back on, and what can be said of its shots. */
public interface Commentary {
    /**
     * What is said of one volley.
     *
     * @param fired the volley, with the chances before it
     * @param grades a sentence for each shot
     */
    record Comment(Hint fired, List<Message> grades) {}

    /**
     * A shot that should have been another.
     *
     * @param step the one that shows it
     * @param cell its name
     * @param account what it cost, in a line
     */
    record Mistake(int step, String cell, Message account) {}

    Names names();

    /** A spectator's view before each volley, and then the last view. */
    List<View> steps();

    /** On the volley that was fired from this step. The last step has none. */
    Optional<Comment> on(int step);

    /** The reader's, or with no reader everyone's, in order. */
    List<Mistake> mistakes();

    /** A line for each player, with their accuracy and luck. Grading takes a while, and some games are too large. */
    CompletableFuture<Optional<List<Message>>> figures();

    /** How each player shot in all. */
    List<String> summary(Style style);
}
