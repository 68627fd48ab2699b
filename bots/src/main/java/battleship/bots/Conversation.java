package battleship.bots;

import battleship.rules.game.Event;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import java.util.List;

/** Turns one seat's views of one game into what a bot is told and asked. It starts with the rules. Any call may throw a {@link Forfeit}. */
interface Conversation {
    /** Tells what is new in a view: these events, and the end if it has come. */
    void tell(List<Event> fresh, View view);

    /** Asks for the move that the view calls for. */
    Move ask(View view);
}
