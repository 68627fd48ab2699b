package battleship.benchmarks;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.game.Call;
import battleship.solver.aim.Targeting;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.List;

/** One targeting sinks one fleet, and the rules answer its shots. */
final class Sinking {
    private Sinking() {}

    static List<Call> of(Fleet fleet, Targeting targeting, Geometry geometry, Runnable afterEachShot) {
        List<Call> calls = new ArrayList<>();
        Cells tried = Cells.NONE;
        for (Cells ships = fleet.cells(); ships.without(tried).size() > 0; ) {
            Cell shot = geometry.cell(targeting.aim());
            Answer answer = fleet.answer(shot, tried, geometry.rules.disclosure());
            targeting.told(geometry.index(shot), answer);
            calls.add(new Call(shot, answer));
            tried = tried.with(shot);
            afterEachShot.run();
        }
        return calls;
    }
}
