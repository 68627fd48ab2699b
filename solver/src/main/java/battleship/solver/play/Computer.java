package battleship.solver.play;

import static java.util.Comparator.comparingDouble;

import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import battleship.solver.aim.Targeting;
import battleship.solver.aim.TargetingByFleet;
import battleship.solver.aim.Tracker;
import battleship.solver.aim.Volley;
import battleship.solver.expert.ExpertTargeting;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** A computer player in one seat of one game. It catches up from any view, so it can take over a resumed game. */
public final class Computer {
    /** Outweighs any number of cells. */
    private static final double WOUNDED = 1e6;

    private final Strategy strategy;
    private final Seat seat;
    private @Nullable TargetingByFleet<Targeting> byFleet;
    private @Nullable Gunner gunner;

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

    /** A shot, a volley or a weapon. */
    public Move.Fire fire(View view) {
        TargetArea area = area(view);
        return use(area, view)
                .map(use -> new Move.Fire(seat, area.target(), use))
                .orElseGet(() -> new Move.Fire(seat, area.target(), volley(area, view.setup())));
    }

    /** The same, with no thought of weapons. */
    public Move.Fire shoot(View view) {
        TargetArea area = area(view);
        return new Move.Fire(seat, area.target(), volley(area, view.setup()));
    }

    private TargetArea area(View view) {
        byFleet(view.setup()).catchUp(view);
        List<TargetArea> targetAreas = new ArrayList<>(view.targetAreas(seat));
        Collections.shuffle(targetAreas, new Random(strategy.random().nextLong()));
        return strategy.level() == Level.EASY ? targetAreas.get(0) : victim(targetAreas, view.setup());
    }

    private Optional<Use> use(TargetArea area, View view) {
        if (view.rules().weapons().isEmpty()) {
            return Optional.empty();
        }
        if (gunner == null) {
            gunner = strategy.gunner(Geometry.of(view.rules()));
        }
        return gunner.choose(targeting(area.owners().get(0), view.setup()), OwnWeapons.of(view, seat));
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
            strategy.sawShots(geometry, end.cluesAbout(seat));
        }
    }

    private TargetArea victim(List<TargetArea> targetAreas, Setup setup) {
        if (targetAreas.size() == 1) {
            return targetAreas.get(0);
        }
        Seat strongest = Collections.max(
                        targetAreas,
                        comparingDouble(area -> teamThreat(area.owners().get(0), targetAreas, setup)))
                .owners()
                .get(0);
        // A whole team has to be sunk, and each partner who goes takes a turn with them.
        return targetAreas.stream()
                .filter(area ->
                        setup.teams().of(strongest).contains(area.owners().get(0)))
                .min(comparingDouble(area -> toughness(targeting(area.owners().get(0), setup))))
                .orElseThrow();
    }

    /** The threat from a player and any partners who are still in. */
    private double teamThreat(Seat owner, List<TargetArea> targetAreas, Setup setup) {
        double threat = 0;
        for (Seat partner : setup.teams().of(owner)) {
            if (targetAreas.stream().anyMatch(area -> area.owners().contains(partner))) {
                threat += threat(targeting(partner, setup));
            }
        }
        return threat;
    }

    private static double toughness(Targeting targeting) {
        return targeting instanceof ExpertTargeting expert
                ? expert.shotsLeft()
                : targeting.tracker().cellsAfloat() - (targeting.tracker().isChasing() ? WOUNDED : 0);
    }

    /**
     * The game ends as a duel with whoever lasts longest, so a shot adds most to the chance of winning when it goes to
     * them. Lower levels finish off a wounded ship first, which helps everyone else as much.
     */
    private static double threat(Targeting targeting) {
        Tracker tracker = targeting.tracker();
        return targeting instanceof ExpertTargeting expert
                ? expert.shotsLeft()
                : tracker.cellsAfloat() + (tracker.isChasing() ? WOUNDED : 0);
    }

    private List<Cell> volley(TargetArea area, Setup setup) {
        List<Cell> open = new ArrayList<>(area.open().stream().toList());
        if (strategy.level() == Level.EASY) {
            // Summed ratings would favour the cells that several fleets share.
            Collections.shuffle(open, new Random(strategy.random().nextLong()));
            return open.subList(0, area.volleySize());
        }
        Targeting first = targeting(area.owners().get(0), setup);
        if (setup.rules().contest() == Contest.RACE
                && area.volleySize() == 1
                && first instanceof ExpertTargeting expert) {
            return List.of(Geometry.of(setup.rules()).cell(expert.aimInRace()));
        }
        List<Volley.Target> targets = new ArrayList<>();
        for (Seat owner : area.owners()) {
            Targeting targeting = targeting(owner, setup);
            double weight =
                    targeting instanceof ExpertTargeting ? Math.pow(teamThreat(owner, List.of(area), setup), 2) : 1;
            targets.add(new Volley.Target(targeting, setup.waters(owner).corner(), (float) weight));
        }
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
