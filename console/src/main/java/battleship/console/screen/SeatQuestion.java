package battleship.console.screen;

import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import java.util.List;

/** A question for one player of a game in progress. */
interface SeatQuestion extends Question {
    Match match();

    Seat seat();

    View view();

    default String player() {
        return view().setup().name(seat());
    }

    @Override
    default List<String> rules() {
        return RuleBook.sentences(view().setup());
    }

    @Override
    default Screen resign() {
        return orAgain(match().play(Move.Resign.by(seat())));
    }

    /** Stays for as long as the game is waiting for the same thing from this seat. */
    @Override
    default Screen afterChange() {
        View now = match().port().viewFor(seat());
        return now.toMove().stream()
                .filter(seat()::equals)
                .filter(stillDue -> now.departures().equals(view().departures()))
                .findAny()
                .map(unchanged -> Question.super.afterChange())
                .orElseGet(() -> match().after(seat()));
    }

    @Override
    default Screen quit() {
        return match().leaving();
    }
}
