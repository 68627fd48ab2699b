package battleship.server.games;

import battleship.rules.Seat;
import battleship.server.http.Problem;
import java.util.Optional;

/** Someone with a live connection to a game. */
public interface Watcher {
    /** Empty for a spectator. */
    Optional<Seat> seat();

    /** Whether they have said that they are not looking, so that a clock waits for them. */
    boolean isAway();

    /** They take from it whatever they have not been told. It must not block. */
    void show(Snapshot now);

    /** The game is gone, or they must connect again to be told of it. */
    void dismiss();

    /** The key or the token that they came with is no longer good. They are shown nothing more. */
    void expel(Problem why);
}
