package battleship.api;

import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Seat;
import battleship.rules.Weapon;
import battleship.rules.game.Move;
import battleship.rules.game.Use;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One turn's shots, or the weapon that is used in their place. */
public final class Volley {
    private final Optional<Seat> target;
    private final List<Cell> cells;
    private final Optional<Use> use;

    private Volley(Optional<Seat> target, List<Cell> cells, Optional<Use> use) {
        this.target = target;
        this.use = use;
        this.cells = List.copyOf(cells);
    }

    /** For a game with only one fleet to fire at. */
    public static Volley at(Cell... cells) {
        return new Volley(Optional.empty(), List.of(cells), Optional.empty());
    }

    /** The target is one of {@link View#targets}. */
    public static Volley at(Seat target, List<Cell> cells) {
        return new Volley(Optional.of(target), cells, Optional.empty());
    }

    /** One of the rules' weapons, at the middle of its shape or at the cell of the edge where a torpedo enters. */
    public static Volley using(Weapon weapon, Seat target, Cell cell, Direction heading) {
        return new Volley(Optional.of(target), List.of(cell), Optional.of(new Use(weapon, cell, heading)));
    }

    static Volley of(Move.Fire fire, Seat target) {
        return new Volley(Optional.of(target), fire.cells(), fire.use());
    }

    /** Whose fleet it goes to, unless that is left to the game. */
    public Optional<Seat> target() {
        return target;
    }

    /** The weapon, if it is one. */
    public Optional<Weapon> weapon() {
        return use.map(Use::weapon);
    }

    /** How the weapon is turned, if it is one. */
    public Optional<Direction> heading() {
        return use.map(Use::heading);
    }

    /** Where the shots go, or the one cell at which a weapon is aimed. */
    public List<Cell> cells() {
        return cells;
    }

    Move firedBy(Seat seat) {
        return new Move.Fire(seat, target.flatMap(Seat::player), cells, use);
    }

    @Override
    @SuppressWarnings("exports") // Programs need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Volley volley
                && target.equals(volley.target)
                && cells.equals(volley.cells)
                && use.equals(volley.use);
    }

    @Override
    public int hashCode() {
        return Objects.hash(target, cells, use);
    }

    @Override
    public String toString() {
        return "Volley[target=" + target + ", cells=" + cells
                + use.map(aimed -> ", weapon=" + aimed.weapon().name() + ", heading=" + aimed.heading())
                        .orElse("") + "]";
    }
}
