package battleship.solver.play;

import battleship.rules.Fleet;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import battleship.solver.aim.DensityGunner;
import battleship.solver.aim.Gunner;
import battleship.solver.aim.HuntGunner;
import battleship.solver.aim.RandomGunner;
import battleship.solver.placing.Layouts;
import battleship.solver.sea.Sea;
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

    Level level() {
        return level;
    }

    RandomGenerator random() {
        return random;
    }
}
