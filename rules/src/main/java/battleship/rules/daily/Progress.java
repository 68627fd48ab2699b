package battleship.rules.daily;

import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.Optional;

/** How far a player has come with one day's hunt. */
public enum Progress {
    BEGUN("begun") {
        @Override
        boolean describes(View view) {
            return view.ending().isEmpty();
        }

        @Override
        Progress then(Progress later) {
            return later;
        }

        @Override
        Optional<Integer> streakAfter(int before) {
            return Optional.empty();
        }

        @Override
        public Message sentence() {
            return Message.of("daily.begun");
        }
    },
    SUNK("sunk") {
        @Override
        boolean describes(View view) {
            return view.winners().contains(Seat.FIRST);
        }

        @Override
        Optional<Integer> streakAfter(int before) {
            return Optional.of(before + 1);
        }

        @Override
        public Message sentence() {
            return Message.of("daily.sunk");
        }

        @Override
        public Message score(int shots, int par) {
            return Message.of("daily.score").with("count", shots).with("par", par);
        }

        @Override
        String squareUnderPar() {
            return "⭐";
        }
    },
    RESIGNED("resigned") {
        @Override
        Optional<Integer> streakAfter(int before) {
            return Optional.of(0);
        }

        @Override
        public Message sentence() {
            return Message.of("daily.resigned");
        }
    };

    private final String word;

    Progress(String word) {
        this.word = word;
    }

    static Progress of(View view) {
        return Arrays.stream(values())
                .filter(progress -> progress.describes(view))
                .findFirst()
                .orElseThrow();
    }

    /** The first that does is the one. */
    boolean describes(View view) {
        return true;
    }

    /** Of today's hunt. */
    public abstract Message sentence();

    /** The streak that the day ends with, once that is settled. */
    abstract Optional<Integer> streakAfter(int before);

    /** An ending is never undone. */
    Progress then(Progress later) {
        return this;
    }

    public Message score(int shots, int par) {
        return Message.of("daily.no-score").with("count", shots).with("par", par);
    }

    /** While ships are afloat, the shots that were not fired were not saved either. */
    String squareUnderPar() {
        return "⬜";
    }

    /** The line of a log that says so. Logs are stored, so its form stays. */
    String lineFor(Daily daily) {
        return daily.day() + " " + word;
    }
}
