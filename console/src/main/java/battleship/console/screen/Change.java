package battleship.console.screen;

import battleship.rules.game.View;
import java.util.Arrays;

/** What can change while the game waits for one seat. The first that has happened is the one. */
enum Change {
    /** The game may now be waiting for someone else, or be over. */
    DEPARTURE {
        @Override
        boolean hasHappened(View before, View now) {
            return now.departures().size() > before.departures().size();
        }

        @Override
        Screen next(SeatQuestion question) {
            return question.screens().after(question.seat());
        }
    },

    /** What is being placed or typed must not be lost. */
    NOTICES {
        @Override
        boolean hasHappened(View before, View now) {
            return true;
        }

        @Override
        Screen next(SeatQuestion question) {
            return question.waiting();
        }
    };

    static Change since(SeatQuestion question) {
        View now = question.screens().port().viewFor(question.seat());
        return Arrays.stream(values())
                .filter(change -> change.hasHappened(question.view(), now))
                .findFirst()
                .orElseThrow();
    }

    abstract boolean hasHappened(View before, View now);

    abstract Screen next(SeatQuestion question);
}
