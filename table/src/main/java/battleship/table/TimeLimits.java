package battleship.table;

import java.time.Duration;

/**
 * How long people may take.
 *
 * @param turn the clock for a turn, or zero for none
 * @param patience where no clock runs, how long a person may keep the game waiting before it can be claimed
 * @param seatedByHost whether people are given their seats unasked, so that joining does not show that they are there
 */
public record TimeLimits(Duration turn, Duration patience, boolean seatedByHost) {
    public static final TimeLimits NONE = new TimeLimits(Duration.ZERO, Duration.ofDays(Integer.MAX_VALUE));

    private static final Duration LEAST_TO_PLACE = Duration.ofMinutes(1);

    public TimeLimits(Duration turn, Duration patience) {
        this(turn, patience, false);
    }

    public boolean hasClock() {
        return !turn.isZero();
    }

    public Duration placing() {
        return turn.compareTo(LEAST_TO_PLACE) > 0 ? turn : LEAST_TO_PLACE;
    }
}
