package battleship.solver.play;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.notation.Call;
import battleship.rules.placing.Dock;
import battleship.solver.aim.DensityGunner;
import battleship.solver.aim.Gunner;
import battleship.solver.aim.HuntGunner;
import battleship.solver.aim.RandomGunner;
import battleship.solver.placing.Layouts;
import battleship.solver.sea.Sea;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A computer player from one game to the next: how it hides a fleet, and how it aims. */
public final class Captain {
    private final Level level;
    private final RandomGenerator random;

    public Captain(Level level, RandomGenerator random) {
        this.level = level;
        this.random = random;
    }

    public Verdict<Fleet> place(Dock dock) {
        return new Layouts(dock).next(random);
    }

    /** A gunner for one opposing fleet. */
    public Gunner gunner(Sea sea) {
        RandomGenerator own = new SplittableRandom(random.nextLong());
        return switch (level) {
            case EASY -> new RandomGunner(sea, own);
            case MEDIUM -> new HuntGunner(sea, own);
            case HARD -> new DensityGunner(sea, own);
        };
    }

    /** Meets a new opponent. */
    public void forget() {}

    /** Learns where the opponent hid a fleet. */
    public void sawFleet(Sea sea, Fleet fleet, Cell corner) {}

    /** Learns where the opponent fired in one game, in order, and which of the shots hit. */
    public void sawShots(Sea sea, List<Call> shots) {}

    Level level() {
        return level;
    }

    RandomGenerator random() {
        return random;
    }
}
