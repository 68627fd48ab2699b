package battleship.console.screen;

import static java.util.function.Predicate.not;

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

    default Message player() {
        return view().setup().displayName(seat());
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

    /** While the game waits for this seat, only someone's leaving can change what it is waiting for. */
    @Override
    default Screen afterChange() {
        return screens().port().viewFor(seat()).departures().stream()
                .filter(not(view().departures()::contains))
                .findAny()
                .map(departure -> screens().after(seat()))
                .orElseGet(Question.super::afterChange);
    }

    @Override
    default Screen quit() {
        return screens().leaving();
    }
}
