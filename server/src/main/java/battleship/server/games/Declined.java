package battleship.server.games;

import battleship.formats.input.MessageException;
import battleship.rules.words.Message;
import battleship.server.store.Standing;

/** A request that is turned down, though it breaks no rule of the game. */
public final class Declined extends MessageException {
    /** Why. */
    public enum Cause {
        NOT_FOUND,
        /** A token or a key is missing or wrong. */
        UNPROVEN,
        FORBIDDEN,
        /** It does not fit how things stand now. */
        CONFLICT,
        SENSELESS
    }

    private final Cause why;

    public Declined(Cause why, Message detail) {
        super(detail);
        this.why = why;
    }

    static Declined noSuchGame() {
        return new Declined(Cause.NOT_FOUND, Message.of("problem.no-such-game"));
    }

    static Declined wrongToken() {
        return new Declined(Cause.UNPROVEN, Message.of("problem.wrong-token"));
    }

    static Declined noLongerGood(Standing standing) {
        return standing == Standing.BANNED ? banned() : new Declined(Cause.UNPROVEN, Message.of("problem.token-ended"));
    }

    public static Declined keyReused() {
        return new Declined(Cause.SENSELESS, Message.of("problem.key-reused"));
    }

    public static Declined banned() {
        return new Declined(Cause.FORBIDDEN, Message.of("problem.banned"));
    }

    public Cause why() {
        return why;
    }
}
