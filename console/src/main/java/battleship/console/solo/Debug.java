package battleship.console.solo;

/** Whether ships that have not been hit are shown. */
public enum Debug {
    OFF {
        @Override
        String untried(Square.Type type) {
            return Square.UNKNOWN;
        }
    },
    ON {
        @Override
        String untried(Square.Type type) {
            return type.exposed();
        }
    };

    abstract String untried(Square.Type type);
}
