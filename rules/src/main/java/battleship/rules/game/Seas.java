package battleship.rules.game;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where the fleets lie, and so whom a shot can strike. */
public enum Seas {
    /** Each on its own board. A shot strikes the opponent it names. */
    SEPARATE {
        @Override
        List<TargetArea> targetAreas(List<Tracking> opponents, int shots) {
            List<TargetArea> areas = new ArrayList<>();
            opponents.forEach(
                    opponent -> areas.add(new TargetArea(opponent.owner().player(), List.of(opponent), shots)));
            return areas;
        }

        @Override
        Stream<Refusal> objectionsToAFleetOwnedByNobody() {
            return Stream.empty();
        }

        @Override
        Stream<Refusal> objectionsToWeapons() {
            return Stream.empty();
        }

        @Override
        Stream<Refusal> objectionsToAnonymousHits() {
            return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.anonymous-separate-seas")));
        }
    },
    /** All on one board. */
    SHARED,
    /** Each in its own waters, in a ring on a larger chart. */
    OVERLAP {
        @Override
        List<Cell> corners(Board board, int fleets) {
            return Ring.corners(board, fleets);
        }
    };

    /** The top left of each fleet's waters. */
    List<Cell> corners(Board board, int fleets) {
        return Collections.nCopies(fleets, Cell.TOP_LEFT);
    }

    /** The choices of where to send a volley. */
    List<TargetArea> targetAreas(List<Tracking> opponents, int shots) {
        return List.of(new TargetArea(Optional.empty(), opponents, shots));
    }

    Stream<Refusal> objectionsToAFleetOwnedByNobody() {
        return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.seas-without-fleets")));
    }

    Stream<Refusal> objectionsToWeapons() {
        return Stream.of(Reason.MEANINGLESS.because(Message.of("rules.armed-seas")));
    }

    Stream<Refusal> objectionsToAnonymousHits() {
        return Stream.empty();
    }
}
