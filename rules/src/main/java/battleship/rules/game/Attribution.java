package battleship.rules.game;

import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.VolleySize;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether the table hears whose ship was hit. */
public enum Attribution {
    NAMED,
    /** Only the victim knows. */
    ANONYMOUS {
        @Override
        Event heard(Event event, List<Seat> listeners) {
            return event.match(
                    joined -> event,
                    placed -> event,
                    fired -> fired.hearing(hits -> anonymous(hits, listeners)),
                    left -> event);
        }

        private List<Hit> anonymous(List<Hit> hits, List<Seat> listeners) {
            return hits.stream()
                    .map(hit -> new Hit(listeners.stream().filter(hit::isOn).findAny(), hit.answer()))
                    .sorted(Hit.TELLING_NOTHING)
                    .toList();
        }

        @Override
        List<List<Seat>> toldMore(Teams teams) {
            return teams.all();
        }

        @Override
        public Optional<Tracking> trusted(Tracking fleet) {
            return Optional.empty();
        }

        @Override
        Stream<Refusal> objections(Rules rules, Seas seas) {
            Stream<Refusal> telling =
                    VolleySize.of(rules).objectionsTo(rules.turn().objectionsToAnonymousHits());
            return Stream.concat(seas.objectionsToAnonymousHits(), telling);
        }
    };

    /** The event as a team hears it, or with no listeners as the whole table does. */
    Event heard(Event event, List<Seat> listeners) {
        return event;
    }

    /** The teams that hear more than the whole table does. */
    List<List<Seat>> toldMore(Teams teams) {
        return List.of();
    }

    /** The tracking of a fleet, where the table has heard of every hit on it. */
    public Optional<Tracking> trusted(Tracking fleet) {
        return Optional.of(fleet);
    }

    Stream<Refusal> objections(Rules rules, Seas seas) {
        return Stream.empty();
    }
}
