package battleship.console.screen;

import static java.util.Objects.requireNonNull;

import battleship.console.draw.Medium;
import battleship.rules.words.Message;
import java.util.Map;

/** How the next player says that their fleet may be shown. */
enum Readiness {
    /** Enter ends a turn, so a second Enter must not show the other fleet. No turn ends with a yes. */
    BY_A_YES {
        @Override
        Message prompt(Message player) {
            return Message.of("hand-over.prompt-for-yes").with("player", player);
        }

        @Override
        Screen afterAnotherLine(HandOver handOver) {
            return handOver.saying(handOver.help());
        }
    },
    /** A script plays every seat, and a pipe hides nothing. */
    BY_ANY_LINE {
        @Override
        Message prompt(Message player) {
            return Message.of("hand-over.prompt").with("player", player);
        }

        @Override
        Screen afterAnotherLine(HandOver handOver) {
            return handOver.screens().turnOf(handOver.seat());
        }
    };

    private static final Map<Medium, Readiness> BY_MEDIUM =
            Map.of(Medium.PIPE, BY_ANY_LINE, Medium.DUMB_TERMINAL, BY_A_YES, Medium.TERMINAL, BY_A_YES);

    static Readiness on(Medium medium) {
        return requireNonNull(BY_MEDIUM.get(medium));
    }

    abstract Message prompt(Message player);

    abstract Screen afterAnotherLine(HandOver handOver);
}
