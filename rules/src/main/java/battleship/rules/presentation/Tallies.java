package battleship.rules.presentation;

import battleship.rules.Seat;
import battleship.rules.game.Tally;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Function;

/** How the players have shot, in words. */
public final class Tallies {
    private Tallies() {}

    /** Each player's hits, which are a race's points. */
    public static List<Message> points(View view, Function<Seat, Message> names) {
        return view.setup().seats().stream()
                .map(seat -> Message.of("board.score")
                        .with("player", names.apply(seat))
                        .with("hits", view.tally(seat).hits()))
                .toList();
    }

    public static Message of(View view, Seat seat, Names names, Voice voice) {
        Tally tally = view.tally(seat);
        return Message.of("result.tally")
                .with("player", names.full(seat))
                .with("shots", Message.of("count.shots").with("count", tally.shots()))
                .with("hits", Message.of("count.hits").with("count", tally.hits()))
                .with("rate", voice.hitRate(tally.hitRatePercent()));
    }
}
