package battleship.solver.expert;

import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import java.util.List;
import java.util.random.RandomGenerator;

/** How to hide from one opponent and what to expect of them, under one rule set, from the games so far. */
public interface Tactics {
    Verdict<Fleet> hide(Dock dock, RandomGenerator random);

    Expectation expect(RandomGenerator random);

    void sawFleet(int[] placements);

    /** Takes the opponent's shots of one game, on a board whose top left is A1. */
    void sawShots(List<Clue> shots);
}
