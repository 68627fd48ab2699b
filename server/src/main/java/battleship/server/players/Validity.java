package battleship.server.players;

import battleship.rules.words.Message;
import battleship.server.http.Problem;

/** Whether a key or a token still lets anyone in. */
public enum Validity {
    GOOD,

    /** The key has been replaced, or its player forgotten. A ban leaves tokens so, even once it is lifted. */
    ENDED,

    BANNED;

    public Problem refusal() {
        return this == BANNED
                ? new Problem(403, Message.of("problem.banned"))
                : new Problem(401, Message.of("problem.token-ended"));
    }
}
