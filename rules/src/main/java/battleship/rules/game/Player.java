package battleship.rules.game;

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

    public boolean isHuman() {
        return kind.equals(HUMAN);
    }
}
