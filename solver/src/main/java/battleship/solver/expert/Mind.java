package battleship.solver.expert;

import battleship.rules.Result;
import battleship.rules.game.Call;
import battleship.solver.odds.Evidence;
import battleship.solver.sea.Sea;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The expert's thinking about one fleet, on one assumption about whether its ships touch. */
public final class Mind {
    private final Evidence evidence;
    private final NearCount count;
    private final Policy policy;
    private final float[] habits;
    private @Nullable Endgame endgame;
    private boolean listed;

    Mind(Sea sea, float[] habits, float[] jitter) {
        evidence = new Evidence(sea);
        count = new NearCount(sea, habits);
        policy = new Policy(sea, jitter);
        this.habits = habits;
    }

    /** Whether the expert can think about these rules in good time. */
    public static boolean suits(Sea sea) {
        return sea.slots().isSmall();
    }

    /** How many shots worse than its own choice the expert rates a cell, where it has a view. */
    public static OptionalDouble cost(Sea sea, List<Call> calls, int cell) {
        Mind mind = new Mind(sea, new Habits(sea).weights(), new float[sea.cells]);
        calls.forEach(call -> mind.evidence.told(call));
        int choice = mind.aim(false);
        return choice >= 0 && mind.policy.candidates > 1 && mind.policy.outlook.isWorthConsidering(cell)
                ? OptionalDouble.of(mind.policy.score(choice) - mind.policy.score(cell))
                : OptionalDouble.empty();
    }

    void told(int cell, Result result, int type) {
        evidence.told(cell, result, type);
    }

    /** A cell; or -1 if the answers allow no layout, or too many covers to go through. */
    int aim(boolean searching) {
        Beliefs beliefs = listed ? null : count.of(evidence);
        if (listed || (beliefs != null && count.layouts() < 1.5 * Endgame.MOST_LAYOUTS)) {
            listed = endgame().enter(evidence);
            beliefs = listed ? endgame().beliefs() : beliefs;
        }
        int cell = beliefs == null ? -1 : policy.choose(beliefs, evidence.hit);
        return listed && searching ? endgame().improve(cell) : cell;
    }

    double gain() {
        return endgame == null ? 0 : endgame.gain();
    }

    /** Its lists are large, so it is made only when it is needed. */
    private Endgame endgame() {
        if (endgame == null) {
            endgame = new Endgame(evidence.slots.sea, policy, habits);
        }
        return endgame;
    }
}
