package battleship.rules;

import java.util.Optional;

/** What a shot did. */
public enum Result {
    MISS,
    HIT,
    SUNK {
        @Override
        Optional<String> sunk(Optional<String> named) {
            return named;
        }
    };

    Optional<String> sunk(Optional<String> named) {
        return Optional.empty();
    }
}
