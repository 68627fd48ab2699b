package battleship.formats.fairplay;

import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.View;
import java.util.List;
import java.util.Optional;

/** Whether one view of a game can follow another: what was heard before must be the start of what is heard now. */
final class Changes {
    private Changes() {}

    static Optional<Fault> between(View earlier, View later) {
        List<Event> before = play(earlier);
        List<Event> after = play(later);
        if (!kinds(earlier).equals(kinds(later))
                || !earlier.setup().openSeats().containsAll(later.setup().openSeats())) {
            return Optional.of(Fault.PLAYER_CHANGED);
        }
        if (!startsWith(after, before)) {
            return Optional.of(startsWith(later.turns(), earlier.turns()) ? Fault.PAST_CHANGED : Fault.ANSWER_CHANGED);
        }
        if (!later.teamFleets().entrySet().containsAll(earlier.teamFleets().entrySet())) {
            return Optional.of(Fault.FLEET_SWAPPED);
        }
        List<Event> fresh = after.subList(before.size(), after.size());
        if (!follows(earlier, later)
                || !fresh.stream()
                        .allMatch(event -> event.move() > earlier.version() && event.move() <= later.version())) {
            return Optional.of(Fault.PAST_CHANGED);
        }
        return earlier.turn().filter(due -> isPassedOver(due, fresh)).map(due -> Fault.WRONG_TURN);
    }

    /** Whether someone else fires before the seat that was due has fired or left. */
    private static boolean isPassedOver(Seat due, List<Event> fresh) {
        return fresh.stream()
                .takeWhile(event -> event.seat() != due)
                .anyMatch(event -> event.turn().isPresent());
    }

    /**
     * The events that never change. A player may be renamed or forgotten, and release 1.1.0 did not note on which move a
     * fleet was placed, so seats and fleets are compared by themselves.
     */
    static List<Event> play(View view) {
        return view.events().stream()
                .filter(event -> event.match(joined -> false, placed -> false, fired -> true, left -> true))
                .toList();
    }

    private static List<String> kinds(View view) {
        return view.setup().players().stream().map(Player::kind).toList();
    }

    private static boolean follows(View earlier, View later) {
        return earlier.version() == later.version()
                ? standing(earlier).equals(standing(later))
                : earlier.phase() != Phase.OVER
                        && earlier.phase().compareTo(later.phase()) <= 0
                        && later.placed().containsAll(earlier.placed());
    }

    private static List<Object> standing(View view) {
        return List.of(
                view.phase(), view.teamFleets(), view.ending(), view.setup().openSeats(), view.placed());
    }

    private static <T> boolean startsWith(List<T> whole, List<T> start) {
        return whole.size() >= start.size() && whole.subList(0, start.size()).equals(start);
    }
}
