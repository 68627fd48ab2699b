package battleship.console.screen;

import battleship.rules.Seat;
import battleship.rules.daily.Daily;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import java.util.List;

/** A question for one player of a game in progress. */
interface SeatQuestion extends Question {
    GameScreens screens();

    Seat seat();

    View view();

    /** What the prompt starts with. */
    default Message calling() {
        return screens().names(view()).calling(seat());
    }

    @Override
    default List<Message> rules() {
        return RuleBook.sentences(view().setup());
    }

    @Override
    default Screen resign() {
        return Daily.of(view().rules())
                .<Screen>map(day -> new GivingUpTheDay(this))
                .orElseGet(() -> orAgain(screens().play(Move.Resign.by(seat()))));
    }

    @Override
    default Screen afterChange() {
        return Change.since(this).next(this);
    }

    @Override
    default Screen quit() {
        return screens().leaving();
    }
}
