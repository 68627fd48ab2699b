package battleship.solver.expert;

import battleship.rules.game.Call;
import battleship.solver.placing.Prior;
import java.util.List;
import java.util.random.RandomGenerator;

/** How to hide from one opponent and what to expect of them, under one rule set, from the games so far. */
public interface Tactics {
    /** How to hide the next fleet. */
    Prior hide(RandomGenerator random);

    Expectation expect(RandomGenerator random);

    void sawFleet(int[] placements);

    /** Takes the opponent's shots of one game, on a board whose top left is A1. */
    void sawShots(List<Call> shots);
}
