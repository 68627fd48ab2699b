package battleship.rules;

import battleship.rules.words.Message;
import java.util.stream.Stream;

/** How a volley is answered. */
public enum Answers {
    EACH_SHOT,
    /** With its number of hits and the ships it sank, but not with which shots hit. */
    TOTALS {
        @Override
        Stream<Refusal> objectionsToSingleShots() {
            return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.totals-without-salvo")));
        }
    };

    Stream<Refusal> objectionsToSingleShots() {
        return Stream.empty();
    }
}
