package battleship.rules;

import battleship.rules.words.Message;

/** Why something was refused. Later releases may add reasons. */
public enum Reason {
    /** Text that names no cell, ship or direction. */
    UNREADABLE,
    /** Past one of the stated limits. */
    LIMIT,
    /** Options or answers that have no meaning together. */
    MEANINGLESS,
    OFF_BOARD,
    NO_SUCH_SHIP,
    WRONG_SHAPE,
    OVERLAP,
    TOUCHING,
    MISSING_SHIP,
    /** No legal layout of the fleet exists. */
    CANNOT_FIT,
    /** A bounded search ended without an answer either way. */
    GAVE_UP,
    /** A move that this phase of the game, or this seat, does not have. */
    NOT_NOW,
    OUT_OF_TURN,
    NO_SUCH_TARGET,
    REPEAT,
    VOLLEY_SIZE,
    PROVEN_WATER,
    /** A weapon that the rules do not have, or that is spent or lost. */
    NO_SUCH_WEAPON;

    public Refusal because(Message sentence) {
        return new Refusal(this, sentence);
    }

    /** A refusal in the caller's own words. */
    public Refusal because(String message) {
        return new Refusal(this, message);
    }
}
