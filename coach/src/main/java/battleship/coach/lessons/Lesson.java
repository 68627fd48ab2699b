package battleship.coach.lessons;

import battleship.coach.sheets.Words;
import battleship.rules.words.Message;
import java.util.List;
import java.util.function.Supplier;

/** The lessons, in the order in which each builds on the last. */
public enum Lesson {
    RULES(Message.of("coach.rules"), Steps::rules, 95.4),
    FOLLOWING(Message.of("coach.following"), Steps::following, 31.5),
    CHESSBOARD(Message.of("coach.chessboard"), Steps::chessboard, 8.2),
    MIDDLE(Message.of("coach.middle"), Steps::middle, 2.5),
    TOUCHING(Message.of("coach.touching"), Steps::touching, 8.4),
    ENDGAME(Message.of("coach.endgame"), Steps::endgame, 0.2),
    HIDING(Message.of("coach.hiding"), Steps::hiding, 4.4);

    /** In shots, from {@code dev/benchmarks/run LessonWorth}. For the rules, it is all that firing at random takes: 17 × 101 / 18. */
    public final double worth;

    @SuppressWarnings("ImmutableEnumChecker") // A message never changes.
    final Message title;

    @SuppressWarnings("ImmutableEnumChecker") // It makes new steps each time.
    final Supplier<List<Step>> steps;

    Lesson(Message title, Supplier<List<Step>> steps, double worth) {
        this.title = title;
        this.steps = steps;
        this.worth = worth;
    }

    Message worthInWords() {
        return switch (this) {
            case RULES -> Message.of("coach.worth.rules").with("shots", Words.tenths(worth));
            case HIDING -> Message.of("coach.worth.hiding").with("shots", Words.tenths(worth));
            default -> Message.of("coach.worth").with("shots", Words.tenths(worth));
        };
    }
}
