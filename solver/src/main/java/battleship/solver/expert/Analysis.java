package battleship.solver.expert;

import battleship.rules.Result;
import battleship.rules.game.Call;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Evidence;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The expert's thinking about one fleet, on one assumption about whether its ships touch. */
public final class Analysis {
    private final Evidence evidence;
    private final NearCount count;
    private final Policy policy;
    private final float[] habits;
    private @Nullable Endgame endgame;
    private boolean listed;

    Analysis(Geometry geometry, float[] habits, float[] jitter) {
        evidence = new Evidence(geometry);
        count = new NearCount(geometry, habits);
        policy = new Policy(geometry, jitter);
        this.habits = habits;
    }

    /** Whether the expert can think about these rules in good time. */
    public static boolean suits(Geometry geometry) {
        return geometry.slots().isSmall();
    }

    /** How many shots worse than its own choice the expert rates a cell, where it has a view. */
    public static OptionalDouble cost(Geometry geometry, List<Call> calls, int cell) {
        Analysis analysis = new Analysis(geometry, new HidingHabits(geometry).weights(), new float[geometry.cells]);
        calls.forEach(call -> analysis.evidence.told(call));
        int choice = analysis.aim(false);
        return choice >= 0 && analysis.policy.candidates > 1 && analysis.policy.shotFeatures.isWorthConsidering(cell)
                ? OptionalDouble.of(analysis.policy.score(choice) - analysis.policy.score(cell))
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
            endgame = new Endgame(evidence.slots.geometry, policy, habits);
        }
        return endgame;
    }
}
