package battleship.rules;

import battleship.rules.words.Message;
import java.util.Optional;
import java.util.stream.Stream;

/** What the answers tell of the ships. Later releases may add more. */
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

        @Override
        Stream<Refusal> objectionsToCarrying(Weapon weapon) {
            return Stream.of(tellingWeapon(weapon));
        }
    },
    /** Not even a sinking is announced: every answer is a hit or a miss. */
    UNTOLD {
        @Override
        public Answer hit(String ship) {
            return Answer.HIT;
        }

        @Override
        Answer sunk(String ship) {
            return Answer.HIT;
        }

        @Override
        public <T> Optional<T> fromSinkings(T tally) {
            return Optional.empty();
        }

        @Override
        Stream<Refusal> objectionsToCountingShips() {
            return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.untold-salvo")));
        }

        @Override
        Stream<Refusal> objectionsToCarrying(Weapon weapon) {
            return Stream.of(tellingWeapon(weapon));
        }
    };

    /** The answer to a hit that leaves this ship afloat. */
    public abstract Answer hit(String ship);

    Answer sunk(String ship) {
        return Answer.sunk(ship);
    }

    /** What was worked out from the sinkings that were announced, where it can be trusted: where all of them are. */
    public <T> Optional<T> fromSinkings(T tally) {
        return Optional.of(tally);
    }

    Stream<Refusal> objectionsToUnequalShots() {
        return Stream.empty();
    }

    Stream<Refusal> objectionsToCountingShips() {
        return Stream.empty();
    }

    /** Losing a weapon tells which ship sank. */
    Stream<Refusal> objectionsToCarrying(Weapon weapon) {
        return Stream.empty();
    }

    private static Refusal tellingWeapon(Weapon weapon) {
        return Reason.MEANINGLESS.because(Message.of("rules.telling-weapon").with("weapon", weapon.name()));
    }
}
