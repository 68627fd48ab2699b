package battleship.server.http;

/** A request that is turned down, with its HTTP status. */
final class Problem extends RuntimeException {
    private final int status;

    Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
    }

    int status() {
        return status;
    }
}
