package battleship.solver.play;

import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import battleship.solver.aim.DensityTargeting;
import battleship.solver.aim.HuntTargeting;
import battleship.solver.aim.RandomTargeting;
import battleship.solver.aim.Targeting;
import battleship.solver.expert.Analysis;
import battleship.solver.expert.ExpertTactics;
import battleship.solver.expert.ExpertTargeting;
import battleship.solver.expert.MasterTactics;
import battleship.solver.expert.Tactics;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Layouts;
import battleship.solver.placing.SafePrior;
import battleship.solver.work.Memory;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** How a level hides a fleet and aims, with what it has learnt from one game to the next. */
public final class Strategy {
    private final Level level;
    private final RandomGenerator random;
    private final boolean searching;
    private @Nullable Experience experience;

    /** What is known of the opponent under one rule set. */
    private record Experience(Rules rules, Tactics tactics) {}

    public Strategy(Level level, RandomGenerator random) {
        this(level, random, true);
    }

    /** An expert that does not search is ten times as fast, for measuring everything else that it does. */
    public Strategy(Level level, RandomGenerator random, boolean searching) {
        this.searching = searching;
        this.level = level;
        this.random = random;
    }

    public Verdict<Fleet> place(Dock dock) {
        Geometry geometry = Geometry.of(dock.rules());
        Tactics tactics = isExpertAt(geometry) ? tactics(geometry) : null;
        return Memory.briefly(() -> tactics == null ? new Layouts(dock).next(random) : tactics.hide(dock, random));
    }

    /** How to aim at one opposing fleet. */
    public Targeting targeting(Geometry geometry, Attribution attribution) {
        RandomGenerator own = new SplittableRandom(random.nextLong());
        if (isExpertAt(geometry) && attribution == Attribution.NAMED) {
            return new ExpertTargeting(geometry, own, () -> tactics(geometry).expect(own), searching);
        }
        return switch (level) {
            case EASY -> new RandomTargeting(geometry, own);
            case MEDIUM -> new HuntTargeting(geometry, own);
            case HARD, EXPERT, MASTER -> new DensityTargeting(geometry, own);
        };
    }

    /** How to use the weapons of these rules. */
    public Gunner gunner(Geometry geometry) {
        return new Gunner(geometry, level, random);
    }

    /** Meets a new opponent. */
    public void forget() {
        experience = null;
    }

    /** Learns where the opponent hid a fleet, in waters with this top left. */
    public void sawFleet(Geometry geometry, Fleet fleet, Cell corner) {
        if (isExpertAt(geometry)) {
            tactics(geometry).sawFleet(geometry.placements(fleet, corner));
        }
    }

    /** Learns where the opponent fired in one game, on a board whose top left is A1. */
    public void sawShots(Geometry geometry, List<Clue> shots) {
        if (isExpertAt(geometry)) {
            tactics(geometry).sawShots(shots);
        }
    }

    Level level() {
        return level;
    }

    RandomGenerator random() {
        return random;
    }

    private boolean isExpertAt(Geometry geometry) {
        return (level == Level.EXPERT || level == Level.MASTER) && Analysis.suits(geometry);
    }

    private Tactics tactics(Geometry geometry) {
        if (experience == null || !experience.rules().equals(geometry.rules)) {
            // A fleet that is owned by nobody was hidden by chance, so there is nobody to be safe from.
            boolean isWary = level == Level.MASTER && geometry.rules.contest() == Contest.BATTLE;
            experience = new Experience(
                    geometry.rules,
                    isWary
                            ? new MasterTactics(geometry, random.nextLong())
                            : new ExpertTactics(SafePrior.plain(geometry)));
        }
        return experience.tactics();
    }
}
