package battleship.rules;

import java.util.Locale;
import java.util.Optional;

/**
 * All that a shooter is told. It never holds a ship's cells.
 *
 * @param result what the shot did
 * @param ship the ship's name, when the rules give it
 */
public record Answer(Result result, Optional<String> ship) {
    public static final Answer MISS = new Answer(Result.MISS, Optional.empty());
    public static final Answer HIT = new Answer(Result.HIT, Optional.empty());

    /** A sinking that names no ship. */
    public static final Answer SUNK = new Answer(Result.SUNK, Optional.empty());

    public static Answer hit(String ship) {
        return new Answer(Result.HIT, Optional.of(ship));
    }

    public static Answer sunk(String ship) {
        return new Answer(Result.SUNK, Optional.of(ship));
    }

    /** The ship that went down, if one did and was named. */
    public Optional<String> sunkShip() {
        return result.sunk(ship);
    }

    /** The answer as a shot log has it: {@code miss}, {@code hit}, {@code sunk Destroyer}. */
    @Override
    public String toString() {
        return result.name().toLowerCase(Locale.ROOT) + ship.map(" "::concat).orElse("");
    }
}
