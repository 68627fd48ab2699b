package battleship.server.games;

import battleship.formats.input.MessageException;
import battleship.rules.words.Message;

/** A request that is turned down, though it breaks no rule of the game. */
public final class Declined extends MessageException {
    /** Why. */
    public enum Cause {
        NO_SUCH_GAME,
        WRONG_TOKEN,
        KEY_REUSED
    }

    private final Cause why;

    private Declined(Cause why, Message detail) {
        super(detail);
        this.why = why;
    }

    static Declined noSuchGame() {
        return new Declined(Cause.NO_SUCH_GAME, Message.of("problem.no-such-game"));
    }

    static Declined wrongToken() {
        return new Declined(Cause.WRONG_TOKEN, Message.of("problem.wrong-token"));
    }

    static Declined keyReused() {
        return new Declined(Cause.KEY_REUSED, Message.of("problem.key-reused"));
    }

    public Cause why() {
        return why;
    }
}
