package battleship.api;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One turn's shots. */
public final class Volley {
    private final Optional<Seat> target;
    private final List<Cell> cells;

    private Volley(Optional<Seat> target, List<Cell> cells) {
        this.target = target;
        this.cells = List.copyOf(cells);
    }

    /** For a game with only one fleet to fire at. */
    public static Volley at(Cell... cells) {
        return new Volley(Optional.empty(), List.of(cells));
    }

    /** The target is one of {@link View#targets}. */
    public static Volley at(Seat target, List<Cell> cells) {
        return new Volley(Optional.of(target), cells);
    }

    /** Whose fleet it goes to, unless that is left to the game. */
    public Optional<Seat> target() {
        return target;
    }

    public List<Cell> cells() {
        return cells;
    }

    Move firedBy(Seat seat) {
        return new Move.Fire(seat, target.flatMap(Seat::player), cells);
    }

    @Override
    @SuppressWarnings("exports") // Programs need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Volley volley && target.equals(volley.target) && cells.equals(volley.cells);
    }

    @Override
    public int hashCode() {
        return Objects.hash(target, cells);
    }

    @Override
    public String toString() {
        return "Volley[target=" + target + ", cells=" + cells + "]";
    }
}
