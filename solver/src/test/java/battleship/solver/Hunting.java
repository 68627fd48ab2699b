package battleship.solver;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.game.Clue;
import battleship.solver.aim.Targeting;
import battleship.solver.geometry.Geometry;
import java.util.ArrayList;
import java.util.List;

/** One targeting sinks one fleet, and never fires at a cell twice. */
public final class Hunting {
    private Hunting() {}

    public static List<Clue> sink(Targeting targeting, Rules rules, Fleet fleet) {
        Geometry geometry = Geometry.of(rules);
        List<Clue> clues = new ArrayList<>();
        Cells tried = Cells.NONE;
        for (Cells ships = fleet.cells(); ships.without(tried).size() > 0; ) {
            Cell shot = geometry.cell(targeting.aim());
            assertThat(tried.contains(shot)).isFalse();
            Answer answer = fleet.answer(shot, tried, rules.disclosure());
            targeting.told(geometry.index(shot), answer);
            clues.add(new Clue(shot, answer));
            tried = tried.with(shot);
        }
        return clues;
    }
}
