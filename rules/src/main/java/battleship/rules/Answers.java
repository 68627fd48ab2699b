package battleship.rules;

import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;

/** How a volley is answered. */
public enum Answers {
    EACH_SHOT,
    /** With its number of hits and the ships it sank, but not with which shots hit. */
    TOTALS {
        @Override
        public int notesInACell() {
            return 2;
        }

        @Override
        public List<Seat> leaveInDoubt(List<Seat> hiddenFleets) {
            return hiddenFleets;
        }

        @Override
        Stream<Refusal> objectionsToSingleShots() {
            return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.totals-without-salvo")));
        }
    };

    /** What a paper grid notes in a cell that was fired on: its answer, or its volley's number and hits. */
    public int notesInACell() {
        return 1;
    }

    /** The fleets on which a player may not know whether a shot of theirs hit. */
    public List<Seat> leaveInDoubt(List<Seat> hiddenFleets) {
        return List.of();
    }

    Stream<Refusal> objectionsToSingleShots() {
        return Stream.empty();
    }
}
