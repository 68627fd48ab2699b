package battleship.solver.review;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Tracking;
import battleship.rules.game.View;
import battleship.rules.port.Heat;
import battleship.solver.aim.DensityTargeting;
import battleship.solver.aim.TargetingByFleet;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.work.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** The chance of a hit at each moment of one game, from what the table has heard. Threads may share it. */
final class Forecasts {
    private final Map<Moment, FutureTask<Forecast>> known = new ConcurrentHashMap<>();

    private final Oddsmaker.Patience patience;

    Forecasts(Oddsmaker.Patience patience) {
        this.patience = patience;
    }

    private record Moment(Seat owner, List<Clue> clues) {}

    /** The chance of a ship of one fleet, by cell. */
    record Forecast(IntToDoubleFunction chance, double error) {
        static Forecast counted(Odds odds) {
            double[] chances = new double[odds.cells().size()];
            Arrays.setAll(chances, odds::chance);
            return new Forecast(cell -> chances[cell], odds.error());
        }

        static Forecast rough(DensityTargeting targeting) {
            float[] chances = targeting.roughChances();
            return new Forecast(cell -> chances[cell], Heat.UNKNOWN);
        }
    }

    Heat heat(View view, Seat shooter, TargetArea area) {
        return combine(view, area, owner -> forecast(view, shooter, owner, List.of()));
    }

    /** The same, once the area's one fleet has said more. */
    Heat heatAfter(List<Clue> more, View view, Seat shooter, TargetArea area) {
        return combine(view, area, owner -> forecast(view, shooter, owner, more));
    }

    /** The chance of hitting any of a target area's fleets. */
    static Heat combine(View view, TargetArea area, Function<Seat, Forecast> byOwner) {
        Geometry geometry = Geometry.of(view.rules());
        SortedMap<Cell, Double> chances = new TreeMap<>();
        double error = 0;
        for (Tracking fleet : area.fleets()) {
            Forecast forecast = byOwner.apply(fleet.owner());
            error = Math.min(Heat.UNKNOWN, Math.sqrt(error * error + forecast.error() * forecast.error()));
            Cell corner = view.setup().waters(fleet.owner()).corner();
            fleet.open().stream()
                    .forEach(cell -> chances.merge(
                            cell,
                            forecast.chance().applyAsDouble(geometry.index(cell.minus(corner))),
                            (one, other) -> 1 - (1 - one) * (1 - other)));
        }
        return new Heat(chances, Math.floor(1000 * error + 0.5) / 1000);
    }

    private Forecast forecast(View view, Seat shooter, Seat owner, List<Clue> more) {
        if (view.setup().attribution() == Attribution.ANONYMOUS || Geometry.of(view.rules()).cost.isLarge) {
            return rough(view, shooter, owner);
        }
        List<Clue> clues =
                Stream.concat(view.cluesAbout(owner).stream(), more.stream()).toList();
        FutureTask<Forecast> task = known.computeIfAbsent(
                new Moment(clues.isEmpty() ? Seat.NOBODY : owner, clues),
                moment -> new FutureTask<>(() -> Oddsmaker.odds(Geometry.of(view.rules()), clues, patience)
                        .value()
                        .map(Forecast::counted)
                        .orElseGet(() -> rough(view, shooter, owner))));
        task.run();
        try {
            return task.get();
        } catch (InterruptedException | ExecutionException failure) {
            throw new IllegalStateException(failure);
        }
    }

    static TargetingByFleet<DensityTargeting> byFleet(Seat shooter, List<Seat> owners) {
        return new TargetingByFleet<>(
                shooter, owners, geometry -> new DensityTargeting(geometry, new SplittableRandom(0)));
    }

    private static Forecast rough(View view, Seat shooter, Seat owner) {
        return Memory.briefly(() -> {
            TargetingByFleet<DensityTargeting> byFleet = byFleet(shooter, List.of(owner));
            byFleet.catchUp(view);
            return Forecast.rough(byFleet.targeting(owner, view.setup()));
        });
    }
}
