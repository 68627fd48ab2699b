package battleship.solver.expert;

import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Prior;
import battleship.solver.work.Memory;
import java.util.List;
import java.util.random.RandomGenerator;

/** Plays on whatever habits the opponent seems to have. */
public final class ExpertTactics implements Tactics {
    final SearchHabits searchHabits;
    private final HidingHabits hidingHabits;

    /** It hides by the safe prior until it knows better. */
    public ExpertTactics(Prior safe) {
        Geometry geometry = safe.geometry;
        // A dozen numbers for each placement, and the hundred fleets that it remembers.
        Memory.claim(12L * Double.BYTES * geometry.cost.placements + 100 * 40L * geometry.rules.fleetCells());
        searchHabits = new SearchHabits(safe);
        hidingHabits = new HidingHabits(geometry);
    }

    @Override
    public Verdict<Fleet> hide(Dock dock, RandomGenerator random) {
        return searchHabits.hide(dock, random);
    }

    @Override
    public Expectation expect(RandomGenerator random) {
        return hidingHabits.expectation();
    }

    @Override
    public void sawFleet(int[] placements) {
        hidingHabits.saw(placements);
    }

    @Override
    public void sawShots(List<Clue> shots) {
        searchHabits.saw(shots);
    }
}
