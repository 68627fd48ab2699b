package battleship.rules;

import java.util.List;
import java.util.Optional;

/**
 * One side's ships, where they lie.
 *
 * @param ships the ships
 */
public record Fleet(List<Ship> ships) {
    public static final Fleet NONE = new Fleet(List.of());

    public Fleet {
        ships = List.copyOf(ships);
    }

    /** What the fleet's owner says to a shot, given the cells fired on before it. */
    public Answer answer(Cell shot, Cells tried, Disclosure disclosure) {
        return shipAt(shot)
                .map(ship -> ship.answer(tried.with(shot), disclosure))
                .orElse(Answer.MISS);
    }

    public Optional<Ship> shipAt(Cell cell) {
        return ships.stream().filter(ship -> ship.cells().contains(cell)).findFirst();
    }

    public Cells cells() {
        return Cells.of(ships.stream().flatMap(ship -> ship.cells().stream()).toList());
    }

    /** As in {@code [Cruiser A1 A2 A3, Destroyer C1 D1]}. */
    @Override
    public String toString() {
        return ships.toString();
    }
}
