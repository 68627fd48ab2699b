package battleship.rules.port;

import static java.util.Comparator.comparingDouble;

import battleship.rules.Cell;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The chance of a hit on each cell that is worth a shot.
 *
 * @param chances from 0 to 1, in reading order
 * @param error the largest standard error of any of them: 0 for an exact count, and {@link #UNKNOWN} for a guess
 */
public record Heat(SortedMap<Cell, Double> chances, double error) {
    /** The error of chances that may be anything. */
    public static final double UNKNOWN = 0.5;

    /** By the most error that allows it: the per cents to which a chance is rounded. */
    private static final NavigableMap<Double, Integer> STEPS =
            new TreeMap<>(Map.of(0.01, 1, 0.05, 5, Double.POSITIVE_INFINITY, 10));

    public boolean exact() {
        return Double.valueOf(0).equals(error);
    }

    /** A chance in per cent, with no digit that the error leaves in doubt. Only what is certain is 0 or 100. */
    public String percent(double chance) {
        int step = STEPS.ceilingEntry(error).getValue();
        String rounded = Long.toString(Math.min(100 - step, step * Math.round(100 * chance / step)));
        return new TreeMap<>(
                        Map.of(0.0, "0", Double.MIN_VALUE, "<" + Math.min(step, 5), step / 200.0, rounded, 1.0, "100"))
                .floorEntry(chance)
                .getValue();
    }

    /** How far to trust estimates: to twice their error. */
    public Optional<Message> margin() {
        Message margin = Message.of("odds.margin").with("percent", (long) Math.ceil(200 * error - 1e-9));
        return Optional.ofNullable(
                        new TreeMap<>(Map.of(Double.MIN_VALUE, margin, UNKNOWN / 2, Message.of("odds.rough")))
                                .floorEntry(error))
                .map(Map.Entry::getValue);
    }

    public double chance(Cell cell) {
        return chances.getOrDefault(cell, 0.0);
    }

    /** The first of the ranking, without sorting the rest. */
    public Optional<Cell> best() {
        return chances.entrySet().stream()
                .filter(cell -> cell.getValue() > 0)
                .min(comparingDouble(cell -> -cell.getValue()))
                .map(Map.Entry::getKey);
    }

    /** The cells where a ship can be, the likeliest first, and equals in reading order. */
    public List<Cell> ranking() {
        return chances.keySet().stream()
                .filter(cell -> chance(cell) > 0)
                .sorted(comparingDouble(cell -> -chance(cell)))
                .toList();
    }
}
