package battleship.solver.play;

import static java.util.Comparator.comparing;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.solver.aim.Targeting;
import battleship.solver.aim.TargetingByFleet;
import battleship.solver.aim.Tracker;
import battleship.solver.aim.Volley;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A computer player in one seat of one game. It catches up from any view, so it can take over a resumed game. */
public final class Computer {
    private final Strategy strategy;
    private final Seat seat;
    private @Nullable TargetingByFleet<Targeting> byFleet;

    public Computer(Strategy strategy, Seat seat) {
        this.strategy = strategy;
        this.seat = seat;
    }

    /** The move that the view calls for. Only a fleet that cannot be placed is refused. */
    public Verdict<Move> move(View view) {
        if (view.phase() != Phase.BATTLE) {
            return strategy.place(view.setup().dock(seat)).map(fleet -> new Move.Place(seat, fleet));
        }
        return Verdict.accept(fire(view));
    }

    public Move.Fire fire(View view) {
        byFleet(view.setup()).catchUp(view);
        List<TargetArea> targetAreas = new ArrayList<>(view.targetAreas(seat));
        Collections.shuffle(targetAreas, new Random(strategy.random().nextLong()));
        TargetArea area = strategy.level() == Level.EASY ? targetAreas.get(0) : victim(targetAreas, view.setup());
        return new Move.Fire(seat, area.target(), volley(area, view.setup()));
    }

    /** Habits belong to one opponent, so only a finished battle between two teaches anything. */
    public void learnFrom(View end) {
        List<Seat> others = end.setup().owners().stream()
                .filter(owner -> owner != seat && owner != Seat.NOBODY)
                .toList();
        if (others.size() == 1) {
            Geometry geometry = Geometry.of(end.rules());

            end.fleet(others.get(0))
                    .ifPresent(fleet -> strategy.sawFleet(
                            geometry, fleet, end.setup().waters(others.get(0)).corner()));
            strategy.sawShots(geometry, end.callsAt(seat));
        }
    }

    /** A wounded ship is the cheapest to sink. Failing that, the strongest opponent is the one to weaken. */
    private TargetArea victim(List<TargetArea> targetAreas, Setup setup) {
        Function<TargetArea, Tracker> tracker =
                area -> targeting(area.owners().get(0), setup).tracker();
        return Collections.max(
                targetAreas, comparing(tracker, comparing(Tracker::isChasing).thenComparingInt(Tracker::cellsAfloat)));
    }

    private List<Cell> volley(TargetArea area, Setup setup) {
        List<Cell> open = new ArrayList<>(area.open().stream().toList());
        if (strategy.level() == Level.EASY) {
            // Summed ratings would favour the cells that several fleets share.
            Collections.shuffle(open, new Random(strategy.random().nextLong()));
            return open.subList(0, area.volleySize());
        }
        List<Volley.Target> targets = area.owners().stream()
                .map(owner -> new Volley.Target(
                        targeting(owner, setup), setup.waters(owner).corner()))
                .toList();
        return Volley.choose(targets, open, area.volleySize());
    }

    private Targeting targeting(Seat owner, Setup setup) {
        return byFleet(setup).targeting(owner, setup);
    }

    private TargetingByFleet<Targeting> byFleet(Setup setup) {
        if (byFleet == null) {
            byFleet = new TargetingByFleet<>(
                    seat, setup.owners(), geometry -> strategy.targeting(geometry, setup.attribution()));
        }
        return byFleet;
    }
}
