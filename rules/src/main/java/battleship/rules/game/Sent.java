package battleship.rules.game;

import battleship.rules.Seat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A move that a player sent to a host. The host asks whether it has been played already, as a lost answer makes the
 * player send it again. The player asks whether it was played as it was sent.
 *
 * @param version of the view that the move was made from
 * @param move the move
 */
public record Sent(int version, Move move) {
    /** What the move caused, if the game holds it just as it was sent. */
    public Optional<Event> eventIn(View view) {
        return move.match(
                join -> causedBy(List.of(join), view.events().stream(), view),
                place -> causedBy(asPlaced(place, view), view.events().stream(), view),
                fire -> causedBy(asFired(fire, view), nextTurn(view), view),
                resign -> causedBy(List.of(resign), view.events().stream(), view));
    }

    private Stream<Event> nextTurn(View view) {
        return view.events().after(version).stream().takeWhile(event -> event.move() == version + 1);
    }

    private Optional<Event> causedBy(List<? extends Move> forms, Stream<Event> events, View view) {
        return events.filter(event -> event.cause(view).stream().anyMatch(forms::contains))
                .findFirst();
    }

    /** The rules mend the spelling of names, and the ships may be in any order. */
    private static List<Move.Place> asPlaced(Move.Place place, View view) {
        return view.fleet(place.seat()).stream()
                .filter(placed -> view.setup()
                        .dock(place.seat())
                        .placeAll(place.fleet().ships())
                        .value()
                        .map(dock -> Set.copyOf(dock.placed().ships()))
                        .equals(Optional.of(Set.copyOf(placed.ships()))))
                .map(placed -> new Move.Place(place.seat(), placed))
                .toList();
    }

    /** A target need not be sent where there is no choice, and is not kept where a shot goes to everyone. */
    private static List<Move.Fire> asFired(Move.Fire fire, View view) {
        List<Seat> targets = fire.target().map(List::of).orElseGet(view.setup()::seats);
        return Stream.concat(Stream.of(Optional.<Seat>empty()), targets.stream().map(Optional::of))
                .map(fire::at)
                .toList();
    }
}
