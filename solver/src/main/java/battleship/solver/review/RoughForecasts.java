package battleship.solver.review;

import battleship.rules.Seat;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Tracking;
import battleship.rules.game.View;
import battleship.rules.port.Heat;
import battleship.solver.aim.DensityTargeting;
import battleship.solver.aim.TargetingByFleet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The chance of a hit by placement density, for one game's moments in order. Each picks up from the last, so a late
 * shot costs no more than an early one.
 */
final class RoughForecasts {
    private final Map<Seat, TargetingByFleet<DensityTargeting>> bySeat = new EnumMap<>(Seat.class);

    /** By a target area's owners. On separate seas a shot changes only one area. */
    private final Map<List<Seat>, Known> latest = new HashMap<>();

    private record Known(List<Tracking> fleets, Heat heat) {}

    Heat heat(View view, Seat shooter, TargetArea area) {
        Known known = latest.get(area.owners());
        if (known != null && known.fleets().equals(area.fleets())) {
            return known.heat();
        }
        TargetingByFleet<DensityTargeting> byFleet = bySeat.computeIfAbsent(
                shooter, seat -> Forecasts.byFleet(seat, view.setup().owners()));
        byFleet.catchUp(view);
        Heat heat = Forecasts.combine(
                view, area, owner -> Forecasts.Forecast.rough(byFleet.targeting(owner, view.setup())));
        latest.put(area.owners(), new Known(area.fleets(), heat));
        return heat;
    }
}
