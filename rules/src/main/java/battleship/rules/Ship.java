package battleship.rules;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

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

    /** This ship with one more cell, such as the tail of an L. */
    public Ship with(Cell more) {
        return new Ship(name, Stream.concat(cells.stream(), Stream.of(more)).toList());
    }

    /** The cells of the largest board that share an edge or a corner with it. */
    public Cells surroundings() {
        return Cells.clipped(cells.stream().flatMap(Cell::surroundings)).without(Cells.clipped(cells.stream()));
    }

    /** As in {@code Destroyer C1 D1}. */
    @Override
    public String toString() {
        return cells.stream().map(Cell::toString).collect(joining(" ", name + " ", ""));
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
