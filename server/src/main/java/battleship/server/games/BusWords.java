package battleship.server.games;

/** What one server tells the others about a game. */
public final class BusWords {

    public static final String MOVED = "moved";

    public static final String CONNECTED = "connected";

    /** Someone has arrived, or the game's rematch or result has changed. */
    public static final String CHANGED = "changed";

    public static final String SAID = "said";

    private BusWords() {}
}
