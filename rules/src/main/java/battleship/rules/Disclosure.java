package battleship.rules;

/** When a ship's name is told. */
public enum Disclosure {
    WHEN_SUNK {
        @Override
        Answer hit(String ship) {
            return Answer.HIT;
        }
    },
    EVERY_HIT {
        @Override
        Answer hit(String ship) {
            return Answer.hit(ship);
        }
    };

    abstract Answer hit(String ship);
}
