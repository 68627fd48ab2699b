package battleship.rules.presentation;

import battleship.rules.Seat;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * What the players are called in a list or a heading.
 *
 * @param setup who they are
 * @param reader the one who is called "You", if the screen is one person's
 */
public record Names(Setup setup, Optional<Seat> reader) {
    public static Names of(View view) {
        return new Names(view.setup(), view.you());
    }

    public Message full(Seat seat) {
        return called(seat, setup.displayName(seat));
    }

    /** A computer goes without its level. */
    public Message brief(Seat seat) {
        return called(seat, setup.shortName(seat));
    }

    private Message called(Seat seat, Message name) {
        Map<Seat, Message> addressed = new EnumMap<>(Seat.class);
        reader.ifPresent(you -> addressed.put(you, Message.of("player.yourself")));
        return addressed.getOrDefault(seat, name);
    }
}
