package battleship.bots;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How a bot's command is run.
 *
 * @param moveTime how long it has for an answer
 * @param protocol the version of the protocol that its games need
 * @param sandbox what confines it, if anything does
 */
public record Launch(Duration moveTime, int protocol, Optional<Sandbox> sandbox) {
    /** How a user wants bots run. */
    public interface Policy {
        /** For these commands, in games that need this protocol. */
        Launch launch(List<String> commands, int protocol);
    }

    /** For games of two, with the user's rights. */
    public static Launch plain(Duration moveTime) {
        return new Launch(moveTime, 1, Optional.empty());
    }
}
