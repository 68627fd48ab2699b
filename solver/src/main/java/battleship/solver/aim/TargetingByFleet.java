package battleship.solver.aim;

import battleship.rules.Seat;
import battleship.rules.game.Hit;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.solver.geometry.Geometry;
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
    private int heard;

    public TargetingByFleet(Seat seat, List<Seat> watched, Function<Geometry, G> recruit) {
        this.seat = seat;
        this.watched = watched;
        this.recruit = recruit;
    }

    public void catchUp(View view) {
        catchUp(view.shots(), view.setup());
    }

    /** Takes all the shots so far, and hears those that are new. */
    public void catchUp(List<Shot> shots, Setup setup) {
        Geometry geometry = Geometry.of(setup.rules());
        while (heard < shots.size()) {
            hear(shots.get(heard++), setup, geometry);
        }
    }

    public G targeting(Seat owner, Setup setup) {
        return targetings.computeIfAbsent(owner, first -> recruit.apply(Geometry.of(setup.rules())));
    }

    private void hear(Shot shot, Setup setup, Geometry geometry) {
        List<Seat> opponents =
                shot.reached().stream().filter(owner -> owner != seat).toList();
        List<Hit> anonymous =
                shot.hits().stream().filter(hit -> hit.owner().isEmpty()).toList();
        for (Seat owner : opponents.stream().filter(watched::contains).toList()) {
            Targeting targeting = targeting(owner, setup);
            int cell = geometry.index(shot.cell().minus(setup.waters(owner).corner()));
            if (anonymous.isEmpty()) {
                targeting.told(cell, shot.answerFrom(owner));
            } else {
                targeting.tracker().rumour(cell, Math.min(1, (float) anonymous.size() / opponents.size()));
                for (Hit hit : anonymous) {
                    hit.answer()
                            .sunkShip()
                            .ifPresent(ship -> targeting.tracker().rumouredSinking(cell, geometry.typeNamed(ship)));
                }
            }
        }
    }
}
