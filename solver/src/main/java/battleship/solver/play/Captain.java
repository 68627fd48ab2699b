package battleship.solver.play;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Attribution;
import battleship.rules.game.Call;
import battleship.rules.placing.Dock;
import battleship.solver.aim.DensityGunner;
import battleship.solver.aim.Gunner;
import battleship.solver.aim.HuntGunner;
import battleship.solver.aim.RandomGunner;
import battleship.solver.expert.ExpertGunner;
import battleship.solver.expert.Habits;
import battleship.solver.expert.Hideouts;
import battleship.solver.expert.Mind;
import battleship.solver.placing.Layouts;
import battleship.solver.sea.Sea;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A computer player from one game to the next: how it hides a fleet, how it aims, and what it has learnt. */
public final class Captain {
    private final Level level;
    private final RandomGenerator random;
    private final boolean searching;
    private @Nullable Memory memory;

    /** What the expert knows of its opponent under one rule set. */
    private record Memory(Rules rules, Habits habits, Hideouts hideouts) {}

    public Captain(Level level, RandomGenerator random) {
        this(level, random, true);
    }

    /** An expert that does not search is ten times as fast, for measuring everything else that it does. */
    public Captain(Level level, RandomGenerator random, boolean searching) {
        this.searching = searching;
        this.level = level;
        this.random = random;
    }

    public Verdict<Fleet> place(Dock dock) {
        Sea sea = Sea.of(dock.rules());
        return isExpertAt(sea) ? memory(sea).hideouts().place(dock, random) : new Layouts(dock).next(random);
    }

    /** A gunner for one opposing fleet. */
    public Gunner gunner(Sea sea, Attribution attribution) {
        RandomGenerator own = new SplittableRandom(random.nextLong());
        if (isExpertAt(sea) && attribution == Attribution.NAMED) {
            return new ExpertGunner(sea, own, () -> memory(sea).habits(), searching);
        }
        return switch (level) {
            case EASY -> new RandomGunner(sea, own);
            case MEDIUM -> new HuntGunner(sea, own);
            case HARD, EXPERT -> new DensityGunner(sea, own);
        };
    }

    /** Meets a new opponent. */
    public void forget() {
        memory = null;
    }

    /** Learns where the opponent hid a fleet, in waters with this top left. */
    public void sawFleet(Sea sea, Fleet fleet, Cell corner) {
        if (isExpertAt(sea)) {
            memory(sea).habits().saw(sea.berths(fleet, corner));
        }
    }

    /** Learns where the opponent fired in one game, on a board whose top left is A1. */
    public void sawShots(Sea sea, List<Call> shots) {
        if (isExpertAt(sea)) {
            memory(sea).hideouts().saw(shots);
        }
    }

    Level level() {
        return level;
    }

    RandomGenerator random() {
        return random;
    }

    private boolean isExpertAt(Sea sea) {
        return level == Level.EXPERT && Mind.suits(sea);
    }

    private Memory memory(Sea sea) {
        if (memory == null || !memory.rules().equals(sea.rules)) {
            memory = new Memory(sea.rules, new Habits(sea), new Hideouts(sea));
        }
        return memory;
    }
}
