package battleship.rules.game;

import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Seat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether the table hears whose ship was hit. */
public enum Attribution {
    NAMED,
    /** Only the victim knows. */
    ANONYMOUS {
        @Override
        Shot heard(Shot shot, List<Seat> listeners) {
            return shot.withHits(hits -> hits.stream()
                    .map(hit -> new Hit(listeners.stream().filter(hit::isOn).findAny(), hit.answer()))
                    .sorted(Hit.TELLING_NOTHING)
                    .toList());
        }

        @Override
        Optional<Tracking> trusted(Tracking fleet) {
            return Optional.empty();
        }

        @Override
        Stream<Refusal> objections(Rules rules, Seas seas) {
            Stream<Refusal> telling = rules.shots().stream()
                    .mapToObj(fixed -> Stream.<Refusal>empty())
                    .findAny()
                    .orElseGet(rules.turn()::objectionsToAnonymousHits);
            return Stream.concat(seas.objectionsToAnonymousHits(), telling);
        }
    };

    /** The shot as a team hears it, or with no listeners as the whole table does. */
    Shot heard(Shot shot, List<Seat> listeners) {
        return shot;
    }

    /** The tracking of a fleet, where the table has heard of all its sinkings. */
    Optional<Tracking> trusted(Tracking fleet) {
        return Optional.of(fleet);
    }

    Stream<Refusal> objections(Rules rules, Seas seas) {
        return Stream.empty();
    }
}
