package battleship.rules.game;

/** What a cell of someone's waters shows. */
public enum Mark {
    UNTRIED,
    MISS,
    HIT,
    /** A hit that is known to be on a sunk ship. */
    SUNK,
    /** Never fired on, but proven empty. */
    WATER,
    /** Someone was hit here, and the table does not know who. */
    RUMOUR,
    /** An intact part of a ship that the viewer may see. */
    SHIP
}
