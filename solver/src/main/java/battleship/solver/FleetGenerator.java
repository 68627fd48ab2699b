package battleship.solver;

import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.solver.placing.Layouts;
import java.util.random.RandomGenerator;

/**
 * Draws random fleets. Every legal layout is equally likely, and a fleet too dense to draw so in about a second is
 * refused. It may be shared between threads.
 */
public final class FleetGenerator {
    private final Verdict<Layouts> layouts;

    private FleetGenerator(Verdict<Layouts> layouts) {
        this.layouts = layouts;
    }

    public static FleetGenerator of(Rules rules) {
        return new FleetGenerator(rules.checked().map(Dock::empty).map(Layouts::new));
    }

    /**
     * A fleet, or why there is none: {@link Reason#CANNOT_FIT}, {@link Reason#GAVE_UP}, or whatever is wrong with the
     * rules.
     */
    public Verdict<Fleet> next(RandomGenerator random) {
        return layouts.then(all -> all.next(random));
    }
}
