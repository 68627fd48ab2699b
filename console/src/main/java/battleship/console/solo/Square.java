package battleship.console.solo;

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
        LARGE("🔵", "🔵"),
        SMALL("🟠", "🟠"),
        EMPTY("❗", UNKNOWN);

        private final String whenHit;
        private final String whenExposed;

        Type(String whenHit, String whenExposed) {
            this.whenHit = whenHit;
            this.whenExposed = whenExposed;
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
