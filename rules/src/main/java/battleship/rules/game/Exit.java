package battleship.rules.game;

import battleship.rules.Reason;
import battleship.rules.Refusal;
import java.util.stream.Stream;

/** How a seat came to be out of the game. */
public enum Exit {
    SUNK {
        @Override
        Stream<Refusal> objectionsToResigning() {
            return Stream.of(Reason.MEANINGLESS.because("Being sunk is not a way to resign."));
        }
    },
    RESIGNED,
    /** A bot broke its protocol. */
    FORFEITED,
    /** The turn clock ran out. */
    TIMED_OUT,
    /** An opponent claimed the game after a long wait. */
    ABANDONED;

    Stream<Refusal> objectionsToResigning() {
        return Stream.empty();
    }
}
