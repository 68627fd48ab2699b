package battleship.rules.game;

import static java.util.function.Predicate.not;

import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How a seat came to be out of the game. */
public enum Exit {
    SUNK {
        @Override
        Optional<Move> moveBy(Seat seat) {
            return Optional.empty();
        }

        @Override
        Stream<Refusal> objectionsToResigning() {
            return Stream.of(Reason.MEANINGLESS.because(Message.of("move.resign-as-sunk")));
        }
    },
    RESIGNED,
    /** A bot broke its protocol. */
    FORFEITED,
    /** The turn clock ran out. */
    TIMED_OUT {
        /** Everyone places against the same clock, so whoever has no fleet yet has run out of time too. */
        @Override
        List<Seat> contenders(Scoreboard scoreboard) {
            return scoreboard.playing().stream()
                    .filter(not(scoreboard.stillPlacing()::contains))
                    .toList();
        }
    },
    /** An opponent claimed the game after a long wait. */
    ABANDONED;

    /** Who can win a game that ends this way. */
    List<Seat> contenders(Scoreboard scoreboard) {
        return scoreboard.playing();
    }

    /** The move by which a seat goes out in this way. */
    Optional<Move> moveBy(Seat seat) {
        return Optional.of(new Move.Resign(seat, this));
    }

    Stream<Refusal> objectionsToResigning() {
        return Stream.empty();
    }
}
