package battleship.rules.game;

import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.words.Message;
import java.util.List;

/** How far a game has come. */
public enum Phase {
    WAITING {
        @Override
        List<Seat> waitsFor(Scoreboard scoreboard) {
            return scoreboard.setup().openSeats();
        }

        @Override
        Refusal notNow() {
            return Reason.NOT_NOW.because(Message.of("not-now.waiting"));
        }
    },
    PLACING {
        @Override
        List<Seat> waitsFor(Scoreboard scoreboard) {
            return scoreboard.stillPlacing();
        }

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

    /** The seats that must still get ready for the battle. */
    List<Seat> waitsFor(Scoreboard scoreboard) {
        return List.of();
    }

    /** The refusal of a move that belongs to another phase. */
    abstract Refusal notNow();
}
