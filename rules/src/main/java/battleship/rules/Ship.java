package battleship.rules;

import static java.util.function.Predicate.not;

import java.util.List;
import java.util.stream.Stream;

/**
 * A ship on a board.
 *
 * @param name the name of its {@link ShipType}
 * @param cells the cells it covers, kept in reading order
 */
public record Ship(String name, List<Cell> cells) {
    public Ship {
        cells = cells.stream().sorted().toList();
    }

    public boolean isSunk(Cells tried) {
        return intactCells(tried).findAny().isEmpty();
    }

    private Stream<Cell> intactCells(Cells tried) {
        return cells.stream().filter(not(tried::contains));
    }

    Answer answer(Cells tried, Disclosure disclosure) {
        return intactCells(tried).findAny().map(intact -> disclosure.hit(name)).orElseGet(() -> disclosure.sunk(name));
    }
}
