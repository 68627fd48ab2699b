package battleship.server.games;

import battleship.rules.Seat;
import java.util.Optional;

/** Someone with a live connection to a game. */
public interface Watcher {
    /** Empty for a spectator. */
    Optional<Seat> seat();

    /** Whether they have said that they are not looking, so that a clock waits for them. */
    boolean isAway();

    /** It must not block. */
    void show(String view);
}
