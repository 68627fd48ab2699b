package battleship.rules;

/** When a ship's name is told. */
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
    };

    /** The answer to a hit that leaves this ship afloat. */
    public abstract Answer hit(String ship);
}
