package battleship.bots;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Clue;
import battleship.rules.game.Move;
import battleship.rules.game.Stock;
import battleship.rules.game.Use;
import battleship.rules.presentation.Outcome;
import java.util.List;
import java.util.Optional;

/** A player as the protocol sees one. Any call but {@link #close} may throw a {@link Forfeit}. */
public interface Bot extends AutoCloseable {

    /** Starts the bot, unless it is running, and gives its name. */
    String greet();

    void meet(String opponent);

    void begin(Rules rules);

    Fleet place();

    List<Cell> shoot(int shots);

    /** A turn under rules with weapons: a use of one of these, or a plain shot. */
    default Move.Fire shootOrUse(Seat seat, List<Stock> stocks) {
        return new Move.Fire(seat, Optional.empty(), shoot(1));
    }

    /** The bot's own use of a weapon, before its answers. */
    default void used(Use use) {}

    /** The opponent's. */
    default void incoming(Use use) {}

    /** The same as {@link #answered} for one shot. A hunt uses it, since it is quicker. */
    void result(Cell cell, Answer answer);

    /** The opponent's shot, volley or scan, and what the bot's fleet said to it. */
    void incoming(Clue clue);

    /** The bot's own shot, volley or scan, and what was said to it. */
    void answered(Clue clue);

    void reveal(Fleet fleet);

    void end(Outcome outcome);

    /** Stops the bot. The next greeting starts it afresh. */
    @Override
    void close();

    /** Stops a bot that has forfeited, and gives the last lines of its standard error. */
    default List<String> dismiss() {
        close();
        return List.of();
    }

    /** A sentence on how far its game has come, for the account of a forfeit. */
    default String moment() {
        return "";
    }

    /** In nanoseconds, of its moves in this game. It is 0 for a bot that is not timed. */
    default long slowestAnswer() {
        return 0;
    }
}
