package battleship.solver.review;

import static java.util.Objects.requireNonNull;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Event;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Who was ahead after one volley, in hits. In a battle a side stands on the cells that it has left unhit, and where the
 * fleet is nobody's, on the hits that it has made.
 *
 * @param shot the volley's first shot, counted from 0 among all the game's
 * @param bySeat how far each seat's side was ahead of its best rival. A lone player's is their hits
 */
public record Lead(int shot, List<Integer> bySeat) {
    /** For each volley of a finished game, whose last view shows the fleets. */
    public static List<Lead> in(View end) {
        Setup setup = end.setup();
        Map<Seat, Set<Cell>> unhit = new EnumMap<>(Seat.class);
        for (Seat owner : setup.owners()) {
            unhit.put(
                    owner,
                    new HashSet<>(end.fleet(owner).stream()
                            .flatMap(fleet -> fleet.cells().stream())
                            .toList()));
        }
        int[] standing = setup.seats().stream()
                .mapToInt(seat -> unhit.getOrDefault(seat, Set.of()).size())
                .toArray();
        List<Lead> leads = new ArrayList<>();
        int fired = 0;
        for (Event event : end.events().after(0)) {
            if (event instanceof Event.Left left && left.seat() != Seat.NOBODY) {
                standing[left.seat().index()] = 0;
            }
            List<Shot> volley = event.announcements().stream()
                    .flatMap(said -> said.shots().stream())
                    .toList();
            for (Shot shot : volley) {
                for (Seat owner : shot.reached()) {
                    if (!requireNonNull(unhit.get(owner)).remove(shot.cell())) {
                        continue;
                    }
                    if (owner == Seat.NOBODY) {
                        standing[shot.seat().index()]++;
                    } else {
                        standing[owner.index()]--;
                    }
                }
            }
            if (!volley.isEmpty()) {
                leads.add(new Lead(
                        fired,
                        setup.seats().stream()
                                .map(seat -> ahead(seat, standing, setup))
                                .toList()));
                fired += volley.size();
            }
        }
        return leads;
    }

    private static int ahead(Seat seat, int[] standing, Setup setup) {
        int own = 0;
        int bestRival = 0;
        for (List<Seat> side : setup.teams().all()) {
            int total =
                    side.stream().mapToInt(member -> standing[member.index()]).sum();
            if (side.contains(seat)) {
                own = total;
            } else {
                bestRival = Math.max(bestRival, total);
            }
        }
        return own - bestRival;
    }
}
