package battleship.rules.game;

import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.words.Message;

/** How far a game has come. */
public enum Phase {
    WAITING {
        @Override
        Refusal notNow() {
            return Reason.NOT_NOW.because(Message.of("not-now.waiting"));
        }
    },
    PLACING {
        @Override
        Refusal notNow() {
            return Reason.NOT_NOW.because(Message.of("not-now.placing"));
        }
    },
    BATTLE {
        @Override
        Refusal notNow() {
            return Reason.NOT_NOW.because(Message.of("not-now.battle"));
        }
    },
    OVER {
        @Override
        Refusal notNow() {
            return Reason.NOT_NOW.because(Message.of("not-now.over"));
        }
    };

    /** The refusal of a move that belongs to another phase. */
    abstract Refusal notNow();
}
