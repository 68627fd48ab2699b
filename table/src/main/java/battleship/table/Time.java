package battleship.table;

import java.time.Duration;

/** The host's time, in milliseconds. */
public interface Time {
    /** For games with no clock and no claims. */
    Time STANDING_STILL = () -> 0;

    long now();

    /** When a wait that began then is that long. A host leaves out the time for which it was down. */
    default long after(long start, Duration wait) {
        return start + wait.toMillis();
    }
}
