package battleship.formats.fairplay;

import battleship.rules.game.Exit;
import battleship.rules.game.Move;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A move that this player sent.
 *
 * @param version of the view that it was made from
 * @param move a fleet, a volley or a resignation
 */
public record Sent(int version, Move move) {
    /** Whether the game holds this move just as it was sent. */
    boolean isIn(View view) {
        return move.match(
                join -> view.setup().name(join.seat()).equals(join.name()),
                place -> holds(view, place),
                fire -> holds(view, fire),
                resign -> view.departures().stream()
                        .anyMatch(out -> out.seat() == resign.seat() && out.exit() == Exit.RESIGNED));
    }

    /** What it means when a server accepts this move and the game does not hold it. */
    Fault ifMissing() {
        return move.match(
                join -> Fault.PLAYER_CHANGED,
                place -> Fault.FLEET_SWAPPED,
                fire -> Fault.SHOT_SWAPPED,
                resign -> Fault.RESIGNATION_DROPPED);
    }

    Optional<Move.Fire> volley() {
        return move.match(
                join -> Optional.empty(), place -> Optional.empty(), Optional::of, resign -> Optional.empty());
    }

    boolean isFleet() {
        return move.match(join -> false, place -> true, fire -> false, resign -> false);
    }

    boolean isResignation() {
        return move.match(join -> false, place -> false, fire -> false, resign -> true);
    }

    private boolean holds(View view, Move.Fire fire) {
        List<Shot> volley =
                view.shots().stream().filter(shot -> shot.move() == version + 1).toList();
        return volley.stream().map(Shot::cell).toList().equals(fire.cells())
                && volley.stream().allMatch(shot -> shot.seat() == fire.seat() && hasTarget(shot, fire));
    }

    /** The rules mend the spelling of names, and the ships may be in any order. */
    private static boolean holds(View view, Move.Place place) {
        return view.ownFleet().isPresent()
                && view.setup().owners().contains(place.seat())
                && view.setup()
                        .dock(place.seat())
                        .placeAll(place.fleet().ships())
                        .value()
                        .map(dock -> Set.copyOf(dock.placed().ships()))
                        .equals(view.ownFleet().map(fleet -> Set.copyOf(fleet.ships())));
    }

    /** A target need not be sent where there is no choice, and is not kept where a shot goes to everyone. */
    private static boolean hasTarget(Shot shot, Move.Fire fire) {
        return fire.target().isEmpty()
                || shot.target().isEmpty()
                || shot.target().equals(fire.target());
    }
}
