package battleship.formats.fairplay;

import battleship.rules.Seat;
import battleship.rules.game.Phase;
import battleship.rules.game.View;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The commitments that a server has given in one game. */
final class Commitments {
    /** It binds the server only if it came in time: before the end, and before this player had fired. */
    record Given(String hash, boolean inTime) {}

    final Map<Seat, Given> given = new EnumMap<>(Seat.class);

    private final String game;

    Commitments(String game) {
        this.game = game;
    }

    /** A view is late when a newer one has overtaken it. */
    Optional<Fault> see(ServerView told, boolean isLate) {
        View view = told.view();
        boolean inTime = !isLate
                && view.phase() != Phase.OVER
                && view.you().filter(you -> view.tally(you).shots() > 0).isEmpty();
        for (Map.Entry<Seat, String> fleet : told.commitments().entrySet()) {
            Given first = given.computeIfAbsent(fleet.getKey(), owner -> new Given(fleet.getValue(), inTime));
            if (!first.hash.equals(fleet.getValue())) {
                return Optional.of(Fault.COMMITMENT_CHANGED);
            }
        }
        boolean areDue = view.phase() == Phase.BATTLE || !view.turns().isEmpty();
        if (areDue && !told.commitments().keySet().containsAll(view.placed())) {
            return Optional.of(Fault.COMMITMENT_MISSING);
        }
        return view.phase() == Phase.OVER
                        && !given.entrySet().stream().allMatch(fleet -> opens(told, fleet.getKey(), fleet.getValue()))
                ? Optional.of(Fault.FLEET_MOVED)
                : Optional.empty();
    }

    boolean allCameInTime(View end) {
        return end.placed().stream().map(given::get).allMatch(fleet -> fleet != null && fleet.inTime);
    }

    private boolean opens(ServerView end, Seat owner, Given commitment) {
        String salt = end.salts().get(owner);
        View view = end.view();
        return salt != null
                && view.fleet(owner)
                        .map(fleet -> Commitment.of(
                                game, owner, salt, fleet, view.rules().cellNames()))
                        .equals(Optional.of(commitment.hash));
    }
}
