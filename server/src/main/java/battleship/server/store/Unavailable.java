package battleship.server.store;

/** The database did not answer, or would not take a write. */
public final class Unavailable extends RuntimeException {
    Unavailable(String message) {
        super(message, null, false, false);
    }
}
