package battleship.rules.presentation;

import static java.util.function.Predicate.not;

import battleship.rules.Result;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Hit;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an event did to the viewer's fleet and to the others, for a screen to make an occasion of.
 *
 * @param view the viewer's
 * @param event one of its events
 */
public record Damage(View view, Event event) {
    /** The worst that it did to the viewer's fleet, if it came that way at all. */
    public Optional<Report.Kind> taken() {
        return event.turn()
                .flatMap(fired -> fired.reached().stream()
                        .filter(this::isViewer)
                        .findAny()
                        .map(you -> Report.Kind.of(fired.asItReached(you))));
    }

    /** A banner for each of the viewer's ships that it sank. */
    public List<Message> lost() {
        return sinkings()
                .filter(this::isOwn)
                .map(hit -> hit.answer()
                        .ship()
                        .map(ship -> Message.of("banner.lost").with("ship", ship))
                        .orElse(Message.of("banner.lost-unnamed")))
                .toList();
    }

    /** A banner for each other ship that it sank. */
    public List<Message> sunk() {
        return sinkings()
                .filter(not(this::isOwn))
                .map(hit -> hit.answer()
                        .ship()
                        .map(ship -> Message.of("banner.sunk").with("ship", ship))
                        .orElse(Message.of("banner.sunk-unnamed")))
                .toList();
    }

    private Stream<Hit> sinkings() {
        return event.announcements().stream()
                .flatMap(said -> said.hits().stream())
                .filter(hit -> hit.answer().result() == Result.SUNK);
    }

    private boolean isOwn(Hit hit) {
        return hit.owner().stream().anyMatch(this::isViewer);
    }

    private boolean isViewer(Seat seat) {
        return view.you().equals(Optional.of(seat));
    }
}
