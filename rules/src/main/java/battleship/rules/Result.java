package battleship.rules;

import java.util.Optional;

/** What a shot did. */
public enum Result {
    MISS(0),
    HIT(1),
    SUNK(1) {
        @Override
        Optional<String> sunk(Optional<String> named) {
            return named;
        }
    };

    private final int hits;

    Result(int hits) {
        this.hits = hits;
    }

    /** What it adds to the shooter's hits. */
    public int hits() {
        return hits;
    }

    Optional<String> sunk(Optional<String> named) {
        return Optional.empty();
    }
}
