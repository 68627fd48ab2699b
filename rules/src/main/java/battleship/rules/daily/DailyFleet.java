package battleship.rules.daily;

import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.placing.Dock;
import java.time.LocalDate;
import java.util.List;

/**
 * Draws a day's fleet. Every release must draw the same one, so nothing here may change, and it shares no code with the
 * generators that may be tuned. Its numbers come from Widynski's counter-based generator, Squares, and each day has
 * its own stretch of the counter.
 */
final class DailyFleet {
    private static final long KEY = 0xD3A85C61E47B92F5L;
    private static final int SIDE = 10;
    private static final List<Direction> HEADINGS = List.of(Direction.RIGHT, Direction.DOWN);

    private long counter;

    private DailyFleet(long counter) {
        this.counter = counter;
    }

    static Fleet of(LocalDate day) {
        return new DailyFleet(day.toEpochDay() << 32).firstLegalFleet();
    }

    /** Any clash starts the whole fleet again, which makes every layout equally likely. One draw in eleven is legal. */
    private Fleet firstLegalFleet() {
        return Dock.empty(Preset.CLASSIC.rules())
                .placeAll(List.of(
                        anywhere("Carrier", 5),
                        anywhere("Battleship", 4),
                        anywhere("Cruiser", 3),
                        anywhere("Submarine", 3),
                        anywhere("Destroyer", 2)))
                .match(Dock::placed, clash -> firstLegalFleet());
    }

    private Ship anywhere(String name, int length) {
        Cell first = new Cell(below(SIDE), below(SIDE));
        Direction heading = HEADINGS.get(below(HEADINGS.size()));
        return new Ship(name, Shape.straight(length).orElseThrow().laid(first, heading));
    }

    private int below(int bound) {
        long start = counter++ * KEY;
        long mixed = start;
        for (long addend : List.of(start, start + KEY, start)) {
            mixed = Long.rotateLeft(mixed * mixed + addend, 32);
        }
        return (int) (((mixed * mixed + start + KEY) >>> 32) % bound);
    }
}
