package battleship.rules.presentation;

import static java.util.Objects.requireNonNull;

import battleship.rules.Seat;
import battleship.rules.game.Exit;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The ways to say that a seat is out.
 *
 * @param badge beside its board
 * @param own to its player
 * @param news of its player, by name
 */
record ExitWords(Message badge, Message own, UnaryOperator<Message> news) {
    private static final Map<Exit, ExitWords> ALL = Map.of(
            Exit.SUNK,
            new ExitWords(
                    Message.of("board.out.sunk"),
                    Message.of("status.sunk"),
                    player -> Message.of("news.out.sunk").with("player", player)),
            Exit.RESIGNED,
            new ExitWords(
                    Message.of("board.out.resigned"),
                    Message.of("status.resigned"),
                    player -> Message.of("news.out.resigned").with("player", player)),
            Exit.FORFEITED,
            new ExitWords(
                    Message.of("board.out.forfeited"),
                    Message.of("status.forfeited"),
                    player -> Message.of("news.out.forfeited").with("player", player)),
            Exit.TIMED_OUT,
            new ExitWords(
                    Message.of("board.out.timed-out"),
                    Message.of("status.timed-out"),
                    player -> Message.of("news.out.timed-out").with("player", player)),
            Exit.ABANDONED,
            new ExitWords(
                    Message.of("board.out.abandoned"),
                    Message.of("status.abandoned"),
                    player -> Message.of("news.out.abandoned").with("player", player)));

    static ExitWords of(Exit exit) {
        return requireNonNull(ALL.get(exit));
    }

    static Optional<ExitWords> of(View view, Seat seat) {
        return view.departures().stream()
                .filter(departure -> departure.seat() == seat)
                .findAny()
                .map(departure -> of(departure.exit()));
    }
}
