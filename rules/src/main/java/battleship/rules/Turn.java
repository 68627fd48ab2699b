package battleship.rules;

import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** What a turn is: how many shots, and who fires next. The order of play starts with whoever is to fire. */
public enum Turn {
    ONE_SHOT,
    AGAIN_AFTER_HIT {
        @Override
        public <T> List<T> afterHit(List<T> order) {
            return order;
        }
    },
    SALVO {
        @Override
        public int shots(int shipsAfloat) {
            return shipsAfloat;
        }

        @Override
        public Stream<Refusal> objectionsToAnonymousHits() {
            return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.anonymous-salvo")));
        }

        @Override
        Stream<Refusal> objectionsToHavingNoShips() {
            return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.salvo-without-ships")));
        }

        @Override
        Stream<Refusal> objectionsToWeapons() {
            return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.armed-salvo")));
        }

        @Override
        Stream<Refusal> objectionsTo(Stream<Refusal> volleyOptions) {
            return Stream.empty();
        }
    };

    /** The shots of a turn, given those that Salvo would have: one for each ship afloat, unless the rules differ. */
    public int shots(int shipsAfloat) {
        return 1;
    }

    public <T> List<T> afterMiss(List<T> order) {
        List<T> next = new ArrayList<>(order);
        Collections.rotate(next, -1);
        return List.copyOf(next);
    }

    public <T> List<T> afterHit(List<T> order) {
        return afterMiss(order);
    }

    Stream<Refusal> objectionsToHavingNoShips() {
        return Stream.empty();
    }

    Stream<Refusal> objectionsToWeapons() {
        return Stream.empty();
    }

    /** Why a table cannot play this turn without hearing whose ship was hit. */
    public Stream<Refusal> objectionsToAnonymousHits() {
        return Stream.empty();
    }

    /** Options for a volley are faults in a turn of single shots. */
    Stream<Refusal> objectionsTo(Stream<Refusal> volleyOptions) {
        return volleyOptions;
    }
}
