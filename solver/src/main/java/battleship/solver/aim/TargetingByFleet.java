package battleship.solver.aim;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Clue;
import battleship.rules.game.Event;
import battleship.rules.game.Hit;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.solver.geometry.Geometry;
import battleship.solver.work.Checkpoint;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Passes what one seat hears to the targeting of each fleet that it watches.
 *
 * @param <G> the kind of targeting
 */
public final class TargetingByFleet<G extends Targeting> {
    private final Seat seat;
    private final List<Seat> watched;
    private final Function<Geometry, G> recruit;
    private final Map<Seat, G> targetings = new EnumMap<>(Seat.class);
    private int version;

    public TargetingByFleet(Seat seat, List<Seat> watched, Function<Geometry, G> recruit) {
        this.seat = seat;
        this.watched = watched;
        this.recruit = recruit;
    }

    public void catchUp(View view) {
        Geometry geometry = Geometry.of(view.rules());
        for (Event event : view.events().after(version)) {
            Checkpoint.pass();
            event.announcements().forEach(heard -> hear(heard, view.setup(), geometry));
            if (event instanceof Event.Fired fired) {
                fired.scan()
                        .filter(scan -> watched.contains(scan.owner())
                                && !view.setup().teams().of(seat).contains(scan.owner()))
                        .ifPresent(scan -> targeting(scan.owner(), view.setup()).told(new Clue(scan)));
            }
            version = event.move();
        }
    }

    public G targeting(Seat owner, Setup setup) {
        return targetings.computeIfAbsent(owner, first -> recruit.apply(Geometry.of(setup.rules())));
    }

    private void hear(Announcement heard, Setup setup, Geometry geometry) {
        List<Seat> team = setup.teams().of(seat);
        List<Seat> opponents =
                heard.reached().stream().filter(owner -> !team.contains(owner)).toList();
        List<Answer> anonymous = heard.hits().stream()
                .filter(hit -> hit.owner().isEmpty())
                .map(Hit::answer)
                .toList();
        for (Seat owner : opponents.stream().filter(watched::contains).toList()) {
            Targeting targeting = targeting(owner, setup);
            Clue said = heard.clueAbout(owner);
            Cell corner = setup.waters(owner).corner();
            List<Cell> cells =
                    said.cells().stream().map(cell -> cell.minus(corner)).toList();
            if (anonymous.isEmpty()) {
                targeting.told(new Clue(cells, said.hits()));
            } else {
                float chance = Math.min(
                        1,
                        (float) anonymous.size()
                                / opponents.size()
                                / heard.shots().size());
                cells.forEach(cell -> targeting.tracker().rumour(geometry.index(cell), chance, anonymous));
            }
        }
    }
}
