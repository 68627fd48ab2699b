package battleship.benchmarks;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.game.Call;
import battleship.solver.aim.Gunner;
import battleship.solver.sea.Sea;
import java.util.ArrayList;
import java.util.List;

/** One gunner sinks one fleet, and the rules answer its shots. */
final class Sinking {
    private Sinking() {}

    static List<Call> of(Fleet fleet, Gunner gunner, Sea sea, Runnable afterEachShot) {
        List<Call> calls = new ArrayList<>();
        Cells tried = Cells.NONE;
        for (Cells ships = fleet.cells(); ships.without(tried).size() > 0; ) {
            Cell shot = sea.cell(gunner.aim());
            Answer answer = fleet.answer(shot, tried, sea.rules.disclosure());
            gunner.told(sea.index(shot), answer);
            calls.add(new Call(shot, answer));
            tried = tried.with(shot);
            afterEachShot.run();
        }
        return calls;
    }
}
