package battleship.rules.game;

import battleship.rules.words.Message;
import java.util.Optional;

/**
 * Who sits in a seat.
 *
 * @param kind {@code human}, or whatever the host calls its computer players; the rules do not look at it
 * @param name absent while the seat is still open
 */
public record Player(String kind, Optional<String> name) {
    public static final String HUMAN = "human";
    public static final Player AWAITED = new Player(HUMAN, Optional.empty());

    public static Player person(String name) {
        return new Player(HUMAN, Optional.of(name));
    }

    /** The name for a screen. One that the game gave is in the reader's language. */
    public Optional<Message> displayName() {
        return name.map(stored -> givenName().orElseGet(() -> Message.verbatim(stored)));
    }

    /** The player's name, if it is one that the game gives to those who have none. */
    public Optional<Message> givenName() {
        return given().map(GivenName::shown);
    }

    Optional<GivenName> given() {
        return name.flatMap(stored -> GivenName.all(kind)
                .filter(given -> given.stored().equals(stored))
                .findFirst());
    }

    public boolean isHuman() {
        return kind.equals(HUMAN);
    }
}
