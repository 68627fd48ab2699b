package battleship.solver.expert;

import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Prior;
import battleship.solver.placing.SafePrior;
import battleship.solver.work.Memory;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Plays safe, and like the expert only as often as that has been shown to pay. After each game it works out what both
 * ways would have made of it, whichever was played.
 */
public final class MasterTactics implements Tactics {
    private static final int REHEARSALS = 2;

    private final Prior safe;
    private final Expectation wary;
    private final ExpertTactics expert;
    private final RiskBudget hiding = new RiskBudget();
    private final RiskBudget shooting = new RiskBudget();

    /** Its own, so that learning draws nothing from the game's. */
    private final RandomGenerator chance;

    public MasterTactics(Geometry geometry, long seed) {
        safe = SafePrior.of(geometry);
        wary = Expectation.wary(safe, Nooks.trained(geometry));
        expert = new ExpertTactics(safe);
        chance = new SplittableRandom(seed);
    }

    @Override
    public Verdict<Fleet> hide(Dock dock, RandomGenerator random) {
        return hiding.dares(random) ? expert.hide(dock, random) : safe.draw(dock, random);
    }

    @Override
    public Expectation expect(RandomGenerator random) {
        return shooting.dares(random) ? expert.expect(random) : wary;
    }

    @Override
    public void sawFleet(int[] placements) {
        Fleet fleet = safe.geometry.fleet(placements);
        double saved = 0;
        for (int rehearsal = 0; rehearsal < REHEARSALS; rehearsal++) {
            saved += shots(wary, fleet) - shots(expert.expect(chance), fleet);
        }
        shooting.gained(saved / REHEARSALS);
        expert.sawFleet(placements);
    }

    @Override
    public void sawShots(List<Clue> shots) {
        hiding.gained(expert.opponentShots.saw(shots));
    }

    private int shots(Expectation expected, Fleet fleet) {
        return Memory.briefly(() -> new ExpertTargeting(safe.geometry, chance, () -> expected, false)
                .sink(fleet)
                .size());
    }
}
