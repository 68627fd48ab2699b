package battleship.rules.port;

import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.check.Expect;
import battleship.rules.daily.Daily;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Advice for a turn.
 *
 * @param fire the suggested shot or volley
 * @param heat the chances in the waters that it goes to
 * @param why what speaks for the shot, or for the likeliest of a volley, if that is known
 */
public record Hint(Move.Fire fire, Heat heat, Optional<Message> why) {
    /** The seat of a viewer who may have a hint now. */
    public static Verdict<Seat> due(View view) {
        Supplier<Refusal> notYourTurn = () -> Reason.OUT_OF_TURN.because(Message.of("hint.out-of-turn"));
        return offeredIn(view)
                .then(game -> Verdict.found(game.turn(), notYourTurn))
                .then(turn -> Expect.among(view.you().stream().toList(), turn, notYourTurn));
    }

    /** A game has hints unless it is between people, or is a daily hunt. */
    public static Verdict<View> offeredIn(View view) {
        Stream<Player> people = view.setup().players().stream().filter(Player::isHuman);
        return Expect.atMostOne(people, (one, another) -> Reason.NOT_NOW.because(Message.of("hint.between-people")))
                .then(person -> Verdict.accept(view))
                .check(game -> Daily.objectionsToAHint(game.rules()));
    }
}
