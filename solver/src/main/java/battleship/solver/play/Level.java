package battleship.solver.play;

import static java.util.stream.Collectors.joining;

import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** How well a computer plays. */
public enum Level {
    EASY,
    MEDIUM,
    HARD,
    EXPERT,
    MASTER;

    public Message description() {
        return switch (this) {
            case EASY -> Message.of("level.easy");
            case MEDIUM -> Message.of("level.medium");
            case HARD -> Message.of("level.hard");
            case EXPERT -> Message.of("level.expert");
            case MASTER -> Message.of("level.master");
        };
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
