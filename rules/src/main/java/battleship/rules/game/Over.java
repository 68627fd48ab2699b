package battleship.rules.game;

import java.util.Optional;
import java.util.function.Function;

/** The game has ended, and there are no more secrets. */
final class Over extends Game {
    private final Finish finish;

    private Over(Position position, Finish finish) {
        super(position);
        this.finish = finish;
    }

    /** The end, where the position has reached one. */
    static Game orElse(Position position, Function<Position, Game> goingOn) {
        return Finish.of(position.scoreboard())
                .<Game>map(finish -> new Over(position, finish))
                .orElseGet(() -> goingOn.apply(position));
    }

    @Override
    public Phase phase() {
        return Phase.OVER;
    }

    @Override
    Optional<Ending> ending() {
        return Optional.of(new Ending(finish.winner(position.scoreboard()), position.fleetsOf(setup().owners())));
    }
}
