package battleship.rules;

import java.util.Arrays;
import java.util.stream.Stream;

/** What sets the number of shots in a turn. Later releases may add more. */
public enum VolleySize {
    SINGLE_SHOT {
        @Override
        boolean describes(Rules rules) {
            return rules.turn() != Turn.SALVO;
        }

        @Override
        public Stream<Refusal> objectionsTo(Stream<Refusal> countingShips) {
            return Stream.empty();
        }
    },
    /** The rule set's {@link Rules#shots}, whatever is afloat. */
    FIXED {
        @Override
        boolean describes(Rules rules) {
            return rules.shots().isPresent();
        }

        @Override
        public Stream<Refusal> objectionsTo(Stream<Refusal> countingShips) {
            return Stream.empty();
        }
    },
    ONE_FOR_EACH_SHIP {
        @Override
        boolean describes(Rules rules) {
            return rules.fleet().stream().allMatch(ship -> ship.shots() == 1);
        }
    },
    /** Each ship afloat gives its own {@link ShipType#shots}. */
    SHOTS_OF_SHIPS {
        @Override
        boolean describes(Rules rules) {
            return rules.fleet().stream().anyMatch(ship -> ship.shots() != 1);
        }
    };

    public static VolleySize of(Rules rules) {
        return Arrays.stream(values())
                .filter(size -> size.describes(rules))
                .findFirst()
                .orElseThrow();
    }

    abstract boolean describes(Rules rules);

    /** Faults that come of counting the shooter's ships, which a single shot and a fixed volley do not do. */
    public Stream<Refusal> objectionsTo(Stream<Refusal> countingShips) {
        return countingShips;
    }
}
