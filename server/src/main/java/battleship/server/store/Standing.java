package battleship.server.store;

/** Whether a key or a token still lets anyone in. */
public enum Standing {
    GOOD,

    /** The key has been replaced, or its player forgotten. A ban leaves tokens so, even once it is lifted. */
    ENDED,

    BANNED
}
