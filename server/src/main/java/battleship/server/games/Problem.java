package battleship.server.games;

/** A request that is turned down, with its HTTP status. */
public final class Problem extends RuntimeException {
    private final int status;

    public Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
    }

    static Problem noSuchGame() {
        return new Problem(
                404,
                "There is no such game. The link may be incomplete, or the game was left unfinished for too long.");
    }

    public int status() {
        return status;
    }
}
