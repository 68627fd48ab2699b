package battleship.rules.port;

import static java.util.Comparator.comparingDouble;

import battleship.rules.Cell;
import java.util.List;
import java.util.SortedMap;

/**
 * The chance of a hit on each cell that is worth a shot.
 *
 * @param chances from 0 to 1, in reading order
 * @param exact whether they come from an exact count, or are estimates
 */
public record Heat(SortedMap<Cell, Double> chances, boolean exact) {
    public double chance(Cell cell) {
        return chances.getOrDefault(cell, 0.0);
    }

    /** The cells where a ship can be, the likeliest first, and equals in reading order. */
    public List<Cell> ranking() {
        return chances.keySet().stream()
                .filter(cell -> chance(cell) > 0)
                .sorted(comparingDouble(cell -> -chance(cell)))
                .toList();
    }
}
