package battleship.bots;

import battleship.rules.game.Move;
import battleship.rules.game.View;

/** Turns one seat's views of one game into what a bot is told and asked. Either call may throw a {@link Forfeit}. */
interface Conversation {
    /** Tells what is new since the last view, starting with the rules. */
    void tell(View view);

    /** Asks for the move that the view calls for. */
    Move ask(View view);
}
