package battleship.rules.port;

import static java.util.function.Predicate.not;

import battleship.rules.CellNames;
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
 */
public record Hint(Move.Fire fire, Heat heat) {
    /** Why it passes over a likelier cell, if it does. */
    public Optional<Message> why(CellNames labels) {
        double least = fire.cells().stream().mapToDouble(heat::chance).min().orElseThrow();
        return heat.ranking().stream()
                .filter(not(fire.cells()::contains))
                .filter(passed -> percent(heat.chance(passed) - 2 * heat.error()) > percent(least))
                .findFirst()
                .map(likelier -> Message.of("hint.why")
                        .with("count", fire.cells().size())
                        .with("cell", labels.name(likelier))
                        .with("percent", heat.percent(heat.chance(likelier))));
    }

    private static long percent(double chance) {
        return Math.round(100 * chance);
    }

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
