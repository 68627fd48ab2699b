package battleship.console.solo;

import battleship.rules.Ship;
import java.util.stream.Stream;

/**
 * One cell of a solo board.
 *
 * @param type what lies there
 * @param id which ship it is part of; the drawing does not depend on it
 * @param state whether it has been hit
 */
public record Square(Type type, int id, State state) {
    static final String UNKNOWN = "-";

    /** What lies on a square. */
    public enum Type {
        LARGE(3, "🔵", "🔵"),
        SMALL(2, "🟠", "🟠"),
        EMPTY(0, "❗", UNKNOWN);

        private final int shipLength;
        private final String whenHit;
        private final String whenExposed;

        Type(int shipLength, String whenHit, String whenExposed) {
            this.shipLength = shipLength;
            this.whenHit = whenHit;
            this.whenExposed = whenExposed;
        }

        /**
         * The type of a ship's squares.
         *
         * @throws IllegalArgumentException unless the ship has 2 or 3 cells, as those of the solo game do
         */
        public static Type of(Ship ship) {
            return Stream.of(LARGE, SMALL)
                    .filter(type -> type.shipLength == ship.cells().size())
                    .findAny()
                    .orElseThrow(() -> new IllegalArgumentException("The solo game has no ship like " + ship));
        }

        String exposed() {
            return whenExposed;
        }
    }

    /** Whether a square has been fired on. */
    public enum State {
        UNTRIED {
            @Override
            String face(Type type, Debug debug) {
                return debug.untried(type);
            }
        },
        HIT {
            @Override
            String face(Type type, Debug debug) {
                return type.whenHit;
            }
        };

        abstract String face(Type type, Debug debug);
    }

    String face(Debug debug) {
        return state.face(type, debug);
    }
}
