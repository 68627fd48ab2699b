package battleship.api;

import battleship.solver.play.Strategy;
import java.util.random.RandomGenerator;

/** The computer players. Later releases may add more. */
public enum Level {
    /** Fires at random. */
    EASY(battleship.solver.play.Level.EASY),
    /** Searches, and then follows its hits. */
    MEDIUM(battleship.solver.play.Level.MEDIUM),
    /** Fires where the most placements are left. */
    HARD(battleship.solver.play.Level.HARD),
    /** Plans its search, and learns an opponent's habits. */
    EXPERT(battleship.solver.play.Level.EXPERT),
    /** An expert that is also hard to learn. */
    MASTER(battleship.solver.play.Level.MASTER);

    private final battleship.solver.play.Level strength;

    Level(battleship.solver.play.Level strength) {
        this.strength = strength;
    }

    /**
     * A player of this level, for one thread at a time. Seat it, or ask it for its move in any view whose turn it is.
     * An expert or a master learns from each game that it is told is over, so make a new one for a new opponent.
     */
    public Player player(RandomGenerator random) {
        return new LevelPlayer(new Strategy(strength, random));
    }
}
