package battleship.server.http;

import battleship.formats.input.MessageException;
import battleship.rules.words.Message;

/** A request that is turned down, with its HTTP status. */
public final class Problem extends MessageException {
    private final int status;

    public Problem(int status, Message detail) {
        super(detail);
        this.status = status;
    }

    int status() {
        return status;
    }

    public static Problem keyReused() {
        return new Problem(422, Message.of("problem.key-reused"));
    }
}
