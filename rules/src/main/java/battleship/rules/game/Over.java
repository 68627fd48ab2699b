package battleship.rules.game;

import static java.util.function.Predicate.not;

import battleship.rules.Seat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The game has ended, and there are no more secrets. */
final class Over extends Game {
    private final Exit cause;

    private Over(Position position, Exit cause) {
        super(position);
        this.cause = cause;
    }

    /** The end, where a departure has brought it about. */
    static Game orElse(Position position, Function<Position, Game> goingOn) {
        return position.scoreboard()
                .finalDeparture()
                .<Game>map(last -> new Over(position, last.exit()))
                .orElseGet(() -> goingOn.apply(position));
    }

    @Override
    public Phase phase() {
        return Phase.OVER;
    }

    @Override
    Optional<Ending> ending() {
        return Optional.of(new Ending(winner(), position.revealed()));
    }

    /** Whoever is still in and has more hits than all the others who are. After a battle only one is still in. */
    private Optional<Seat> winner() {
        Scoreboard scoreboard = position.scoreboard();
        List<Seat> playing = cause.contenders(scoreboard);
        return playing.stream()
                .filter(seat -> playing.stream()
                        .filter(not(seat::equals))
                        .allMatch(rival -> scoreboard.tally(rival).hits()
                                < scoreboard.tally(seat).hits()))
                .findAny();
    }
}
