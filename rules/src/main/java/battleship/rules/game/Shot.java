package battleship.rules.game;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One shot and what was said to it.
 *
 * @param move the number of its move, from 1; a volley's shots share it
 * @param seat who fired
 * @param target the player fired at, on separate seas
 * @param cell where
 * @param reached the fleets that it could have struck
 * @param hits what it did strike; nothing is a miss, unless the shot is part of a {@link Total}
 */
public record Shot(int move, Seat seat, Optional<Seat> target, Cell cell, List<Seat> reached, List<Hit> hits)
        implements Announcement {

    /** The answer from a single fleet, or the gravest from several. */
    public Answer answer() {
        return Hit.gravest(hits);
    }

    /** What one fleet is known to have said. */
    public Answer answerFrom(Seat owner) {
        return clueAbout(owner).answer();
    }

    @Override
    public List<Shot> shots() {
        return List.of(this);
    }

    @Override
    public Shot with(List<Hit> heard) {
        return new Shot(move, seat, target, cell, reached, heard);
    }

    @Override
    public <R> R match(Function<Shot, R> shot, Function<Total, R> total) {
        return shot.apply(this);
    }
}
