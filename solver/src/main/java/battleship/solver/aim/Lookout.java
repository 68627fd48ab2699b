package battleship.solver.aim;

import battleship.rules.Seat;
import battleship.rules.game.Hit;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import battleship.solver.sea.Sea;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Passes what one seat hears to a gunner for each fleet that it watches.
 *
 * @param <G> the kind of gunner
 */
public final class Lookout<G extends Gunner> {
    private final Seat seat;
    private final List<Seat> watched;
    private final Function<Sea, G> recruit;
    private final Map<Seat, G> gunners = new EnumMap<>(Seat.class);
    private int heard;

    public Lookout(Seat seat, List<Seat> watched, Function<Sea, G> recruit) {
        this.seat = seat;
        this.watched = watched;
        this.recruit = recruit;
    }

    public void catchUp(View view) {
        catchUp(view.shots(), view.setup());
    }

    /** Takes all the shots so far, and hears those that are new. */
    public void catchUp(List<Shot> shots, Setup setup) {
        Sea sea = Sea.of(setup.rules());
        while (heard < shots.size()) {
            hear(shots.get(heard++), setup, sea);
        }
    }

    public G gunner(Seat owner, Setup setup) {
        return gunners.computeIfAbsent(owner, first -> recruit.apply(Sea.of(setup.rules())));
    }

    private void hear(Shot shot, Setup setup, Sea sea) {
        List<Seat> opponents =
                shot.reached().stream().filter(owner -> owner != seat).toList();
        List<Hit> anonymous =
                shot.hits().stream().filter(hit -> hit.owner().isEmpty()).toList();
        for (Seat owner : opponents.stream().filter(watched::contains).toList()) {
            Gunner gunner = gunner(owner, setup);
            int cell = sea.index(shot.cell().minus(setup.waters(owner).corner()));
            if (anonymous.isEmpty()) {
                gunner.told(cell, shot.answerFrom(owner));
            } else {
                gunner.tracker().rumour(cell, Math.min(1, (float) anonymous.size() / opponents.size()));
                for (Hit hit : anonymous) {
                    hit.answer()
                            .sunkShip()
                            .ifPresent(ship -> gunner.tracker().rumouredSinking(cell, sea.typeNamed(ship)));
                }
            }
        }
    }
}
