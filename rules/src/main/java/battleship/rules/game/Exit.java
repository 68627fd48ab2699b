package battleship.rules.game;

/** How a seat came to be out of the game. */
public enum Exit {
    SUNK,
    RESIGNED,
    /** A bot broke its protocol. */
    FORFEITED
}
