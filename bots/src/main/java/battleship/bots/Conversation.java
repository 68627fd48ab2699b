package battleship.bots;

import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.presentation.Outcome;

/** Turns one seat's views of one game into what a bot is told and asked. Either call may throw a {@link Forfeit}. */
interface Conversation {
    /** Tells what is new since the last view, starting with the rules. */
    void tell(View view);

    /** Asks for the move that the view calls for. */
    Move ask(View view);

    static Bot.Outcome outcome(View end, Seat seat) {
        return switch (Outcome.of(end, seat)) {
            case WIN -> Bot.Outcome.WIN;
            case DRAW -> Bot.Outcome.DRAW;
            case LOSS -> Bot.Outcome.LOSS;
        };
    }
}
