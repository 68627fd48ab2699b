package battleship.server.games;

/** A request that is turned down, though it breaks no rule of the game. */
public final class Declined extends RuntimeException {
    /** Why. */
    public enum Cause {
        NO_SUCH_GAME,
        WRONG_TOKEN,
        KEY_REUSED
    }

    private final Cause why;

    private Declined(Cause why, String detail) {
        super(detail, null, false, false);
        this.why = why;
    }

    static Declined noSuchGame() {
        return new Declined(
                Cause.NO_SUCH_GAME,
                "There is no such game. The link may be incomplete, or the game was left unfinished for too long.");
    }

    static Declined wrongToken() {
        return new Declined(Cause.WRONG_TOKEN, "That token is not for a seat in this game.");
    }

    static Declined keyReused() {
        return new Declined(Cause.KEY_REUSED, "That Idempotency-Key was used for another request. Make a new one.");
    }

    public Cause why() {
        return why;
    }
}
