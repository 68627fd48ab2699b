package battleship.rules.presentation;

import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a game stands for its viewer.
 *
 * @param mood for a screen to colour it by
 * @param headline in a few words
 * @param remarks the sentences under the headline
 */
public record Status(Mood mood, Message headline, List<Message> remarks) {
    /** What the viewer has to feel or do. */
    public enum Mood {
        CALM,
        YOURS,
        WON,
        LOST
    }

    Status(Mood mood, Message headline) {
        this(mood, headline, List.of());
    }

    public static Status of(View view) {
        Status status = Situation.of(view).status(view);
        Stream<Message> exit = view.you().flatMap(you -> ExitWords.of(view, you)).map(ExitWords::own).stream();
        return new Status(
                status.mood,
                status.headline,
                Stream.concat(exit, status.remarks.stream()).toList());
    }

    /** Whom an unfinished game is waiting for, whoever is looking. */
    public static Message waitingFor(View view) {
        return view.turn()
                .map(turn -> Message.of("waiting.to-fire")
                        .with("player", view.setup().displayName(turn)))
                .orElseGet(() -> Situation.first(view, Situation.PLAYERS_AWAITED, Situation.FLEETS_AWAITED)
                        .status(view)
                        .headline);
    }

    Status saying(Message remark) {
        return new Status(mood, headline, List.of(remark));
    }
}
