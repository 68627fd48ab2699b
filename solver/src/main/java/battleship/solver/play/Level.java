package battleship.solver.play;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How well a computer plays. */
public enum Level {
    EASY,
    MEDIUM,
    HARD;

    public static Optional<Level> named(String name) {
        return Arrays.stream(values())
                .filter(level -> level.toString().equalsIgnoreCase(name))
                .findFirst();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
