package battleship.table;

import battleship.rules.Refusal;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Optional;

/** What moves for a seat that no person sits in: a level, a bot process, a program's own player. */
public interface Agent {
    /** The way back to the table, for one view. */
    interface Reply {
        /** Gives the refusal of a move that breaks the rules. A move that comes after the game has gone on is dropped. */
        Optional<Refusal> play(Move move);
    }

    /** It is this seat's move. The agent replies now or later, and may be asked again until it has. */
    void ask(View view, Reply reply);

    /** The seat's view after each move, whoever made it. */
    default void see(View view) {}

    /** What the people at the table should know about it, such as why it forfeited. */
    default Optional<Message> notice() {
        return Optional.empty();
    }
}
