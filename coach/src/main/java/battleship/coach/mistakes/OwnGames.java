package battleship.coach.mistakes;

import java.util.List;
import java.util.Optional;

/** The games that a player has finished on this device. */
public interface OwnGames {
    /** The most that the coach looks back on. */
    int MOST = 30;

    /** Their names, the latest first. */
    List<String> names();

    /** Nothing, if it cannot be read or is of no use to the coach. */
    Optional<OwnGame> read(String name);
}
