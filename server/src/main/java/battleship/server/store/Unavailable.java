package battleship.server.store;

/** The server cannot do something just now, and the same request may be sent again. */
public final class Unavailable extends RuntimeException {
    public Unavailable(String message) {
        super(message, null, false, false);
    }
}
