package battleship.rules.daily;

import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.stream.Stream;

/** When a hunt was begun. Only one that was begun on its day counts for the streak. */
public enum Start {
    ON_THE_DAY(0) {
        @Override
        Stream<String> lines(Daily daily) {
            return Stream.empty();
        }

        @Override
        Message streakLine(int streak) {
            return Message.of("daily.streak").with("count", streak);
        }
    },
    LATE(Integer.MAX_VALUE) {
        @Override
        Stream<String> lines(Daily daily) {
            return Stream.of(String.join(" ", daily.day().toString(), "late"));
        }

        @Override
        Message streakLine(int streak) {
            return Message.of("daily.late");
        }
    };

    private final int mostDays;

    Start(int mostDays) {
        this.mostDays = mostDays;
    }

    /** Of a hunt that is begun so many days after its own. */
    static Start after(int days) {
        return Arrays.stream(values())
                .filter(start -> start.mostDays >= days)
                .findFirst()
                .orElseThrow();
    }

    /** What a log says of it. Logs are stored, so the form stays. */
    abstract Stream<String> lines(Daily daily);

    abstract Message streakLine(int streak);
}
