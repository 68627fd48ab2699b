package battleship.rules.game;

import battleship.rules.Refusal;
import battleship.rules.Result;
import battleship.rules.Rules;
import battleship.rules.Seat;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether the table hears whose ship was hit. */
public enum Attribution {
    NAMED,
    /** Only the victim knows. */
    ANONYMOUS {
        @Override
        Shot heard(Shot shot, Optional<Seat> listener) {
            return shot.withHits(shot.hits().stream()
                    .map(hit -> new Hit(listener.filter(hit::isOn), hit.answer()))
                    .sorted(TELLING_NOTHING)
                    .toList());
        }

        @Override
        Optional<List<String>> shipsAfloat(Tracking fleet) {
            return Optional.empty();
        }

        @Override
        Stream<Refusal> objections(Rules rules, Seas seas) {
            return Stream.concat(seas.objectionsToAnonymousHits(), rules.turn().objectionsToAnonymousHits());
        }
    };

    private static final Comparator<Hit> TELLING_NOTHING = Comparator.<Hit, Result>comparing(
                    hit -> hit.answer().result())
            .thenComparing(hit -> hit.answer().ship().orElse(""))
            .thenComparingLong(hit -> hit.owner().stream().count());

    /** The shot as a seat hears it, or as the whole table does. */
    Shot heard(Shot shot, Optional<Seat> listener) {
        return shot;
    }

    /** The ships that someone else has left, as far as the table knows. */
    Optional<List<String>> shipsAfloat(Tracking fleet) {
        return Optional.of(fleet.afloat());
    }

    Stream<Refusal> objections(Rules rules, Seas seas) {
        return Stream.empty();
    }
}
