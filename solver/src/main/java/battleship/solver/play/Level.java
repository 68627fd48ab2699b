package battleship.solver.play;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How well a computer plays. */
public enum Level {
    EASY("Fires at random"),
    MEDIUM("Fires at random, but finishes off what it hits"),
    HARD("Fires where a ship is likeliest to be"),
    EXPERT("The strongest, and it learns your habits");

    public final String description;

    Level(String description) {
        this.description = description;
    }

    public static Optional<Level> named(String name) {
        return Arrays.stream(values())
                .filter(level -> level.toString().equalsIgnoreCase(name))
                .findFirst();
    }

    /** As in "easy, medium, hard". */
    public static String names() {
        return Arrays.stream(values()).map(Level::toString).collect(joining(", "));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
