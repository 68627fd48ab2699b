package battleship.rules.game;

/** How a seat came to be out of the game. */
public enum Exit {
    SUNK,
    RESIGNED,
    /** A bot broke its protocol. */
    FORFEITED,
    /** The turn clock ran out. */
    TIMED_OUT,
    /** An opponent claimed the game after a long wait. */
    ABANDONED
}
