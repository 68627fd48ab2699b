package battleship.formats.fairplay;

import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Phase;
import battleship.rules.game.Player;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import java.util.List;
import java.util.Optional;

/** Whether one view of a game can follow another: a later one only adds to it. */
final class Changes {
    private Changes() {}

    static Optional<Fault> between(View earlier, View later) {
        if (!samePlayers(earlier.setup().players(), later.setup().players())) {
            return Optional.of(Fault.PLAYER_CHANGED);
        }
        if (!startsWith(later.announcements(), earlier.announcements())) {
            return Optional.of(Fault.ANSWER_CHANGED);
        }
        if (!later.teamFleets().entrySet().containsAll(earlier.teamFleets().entrySet())) {
            return Optional.of(Fault.FLEET_SWAPPED);
        }
        if (!keepsThePast(earlier, later)) {
            return Optional.of(Fault.PAST_CHANGED);
        }
        return keepsTheTurn(earlier, later) ? Optional.empty() : Optional.of(Fault.WRONG_TURN);
    }

    private static boolean samePlayers(List<Player> earlier, List<Player> later) {
        boolean same = earlier.size() == later.size();
        for (int seat = 0; same && seat < earlier.size(); seat++) {
            Player before = earlier.get(seat);
            Player after = later.get(seat);
            // A name may change: a host can rename a player, and a player can be forgotten.
            same = before.kind().equals(after.kind())
                    && (before.name().isEmpty() || after.name().isPresent());
        }
        return same;
    }

    private static boolean keepsThePast(View earlier, View later) {
        if (earlier.version() == later.version()) {
            return allButTheNames(earlier).equals(allButTheNames(later));
        }
        return earlier.phase() != Phase.OVER
                && earlier.phase().compareTo(later.phase()) <= 0
                && later.scoreboard()
                        .trackings()
                        .keySet()
                        .containsAll(earlier.scoreboard().trackings().keySet())
                && startsWith(later.departures(), earlier.departures())
                && newShots(earlier, later).stream().allMatch(shot -> shot.move() > earlier.version())
                && newDepartures(earlier, later).stream().allMatch(out -> out.move() > earlier.version());
    }

    private static List<Object> allButTheNames(View view) {
        return List.of(
                view.phase(),
                view.turn(),
                view.teamFleets(),
                view.announcements(),
                view.ending(),
                view.departures(),
                view.setup().openSeats(),
                view.scoreboard().order(),
                view.scoreboard().trackings());
    }

    /** Whoever was said to be next fires next, unless they have left by then. */
    private static boolean keepsTheTurn(View earlier, View later) {
        Optional<Shot> next = newShots(earlier, later).stream().findFirst();
        if (earlier.turn().isEmpty() || (next.isEmpty() && later.turn().isEmpty())) {
            return true;
        }
        Seat due = earlier.turn().get();
        int move = next.map(Shot::move).orElse(Integer.MAX_VALUE);
        return next.map(Shot::seat).or(later::turn).equals(earlier.turn())
                || newDepartures(earlier, later).stream().anyMatch(out -> out.seat() == due && out.move() < move);
    }

    private static List<Shot> newShots(View earlier, View later) {
        return later.shots().subList(earlier.shots().size(), later.shots().size());
    }

    private static List<Event.Left> newDepartures(View earlier, View later) {
        return later.departures()
                .subList(earlier.departures().size(), later.departures().size());
    }

    private static <T> boolean startsWith(List<T> whole, List<T> start) {
        return whole.size() >= start.size() && whole.subList(0, start.size()).equals(start);
    }
}
