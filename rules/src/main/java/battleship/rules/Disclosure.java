package battleship.rules;

import battleship.rules.words.Message;
import java.util.stream.Stream;

/** When a ship's name is told. Later releases may add more. */
public enum Disclosure {
    WHEN_SUNK {
        @Override
        public Answer hit(String ship) {
            return Answer.HIT;
        }
    },
    EVERY_HIT {
        @Override
        public Answer hit(String ship) {
            return Answer.hit(ship);
        }
    },
    /** A sinking is announced, but not which ship it was. */
    NEVER {
        @Override
        public Answer hit(String ship) {
            return Answer.HIT;
        }

        @Override
        Answer sunk(String ship) {
            return Answer.SUNK;
        }

        @Override
        Stream<Refusal> objectionsToUnequalShots() {
            return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.unnamed-ship-shots")));
        }
    };

    /** The answer to a hit that leaves this ship afloat. */
    public abstract Answer hit(String ship);

    Answer sunk(String ship) {
        return Answer.sunk(ship);
    }

    Stream<Refusal> objectionsToUnequalShots() {
        return Stream.empty();
    }
}
