package battleship.rules.game;

import battleship.rules.Reason;
import battleship.rules.Refusal;

/** How far a game has come. */
public enum Phase {
    WAITING("the game is still waiting for players"),
    PLACING("the fleets are still being placed"),
    BATTLE("the battle has begun"),
    OVER("the game is over");

    private final String description;

    Phase(String description) {
        this.description = description;
    }

    /** The refusal of a move that belongs to another phase. */
    Refusal notNow() {
        return Reason.NOT_NOW.because("Not now: %s.".formatted(description));
    }
}
