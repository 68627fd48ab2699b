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
    final OpponentShots opponentShots;
    private final OpponentFleets opponentFleets;

    /** It hides by the safe prior until it knows better. */
    public ExpertTactics(Prior safe) {
        Geometry geometry = safe.geometry;
        // A dozen numbers for each placement, and the hundred fleets that it remembers.
        Memory.claim(12L * Double.BYTES * geometry.cost.placements + 100 * 40L * geometry.rules.fleetCells());
        opponentShots = new OpponentShots(safe);
        opponentFleets = new OpponentFleets(geometry);
    }

    @Override
    public Verdict<Fleet> hide(Dock dock, RandomGenerator random) {
        return opponentShots.hide(dock, random);
    }

    @Override
    public Expectation expect(RandomGenerator random) {
        return opponentFleets.expectation();
    }

    @Override
    public void sawFleet(int[] placements) {
        opponentFleets.saw(placements);
    }

    @Override
    public void sawShots(List<Clue> shots) {
        opponentShots.saw(shots);
    }
}
