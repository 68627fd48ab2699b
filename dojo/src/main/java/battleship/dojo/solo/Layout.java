package battleship.dojo.solo;

import battleship.rules.Cell;
import battleship.rules.Preset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * Where the hits of one game lay. Each set of cells has a bit for each cell, row by row.
 *
 * @param size of the board
 * @param large the hits on large ships
 * @param small the hits on small ships
 * @param untried the cells that were left when the game ended
 */
record Layout(int size, long large, long small, long untried) {
    static final int SMALLEST = 4;
    static final List<Integer> SIZES = List.of(4, 5, 6);
    static final int LARGE = 3;
    static final int SMALL = 2;

    private static final List<Preset> PRESETS = List.of(Preset.SOLO_4, Preset.SOLO_5, Preset.SOLO_6);

    /** How ships can have come to lie so. */
    enum Cause {
        LEGAL,
        OVERLAP,
        OFF_THE_BOARD,
        OVERLAP_AND_OFF_THE_BOARD,
        ENDED_EARLY
    }

    static int ships(int size, int length) {
        return (int) PRESETS.get(size - SMALLEST).rules().fleet().stream()
                .filter(ship -> ship.shape().size() == length)
                .count();
    }

    static int cells(int size) {
        return LARGE * ships(size, LARGE) + SMALL * ships(size, SMALL);
    }

    static long bit(int size, Cell cell) {
        return 1L << (cell.row() * size + cell.column());
    }

    long hitsOn(int length) {
        return length == LARGE ? large : small;
    }

    Layout withColoursSwapped() {
        return new Layout(size, small, large, untried);
    }

    Layout withoutUntried() {
        return new Layout(size, large, small, 0);
    }

    boolean fits(Cause cause) {
        boolean overlap = cause == Cause.OVERLAP || cause == Cause.OVERLAP_AND_OFF_THE_BOARD;
        boolean off = cause == Cause.OFF_THE_BOARD || cause == Cause.OVERLAP_AND_OFF_THE_BOARD;
        long unseen = cause == Cause.ENDED_EARLY ? untried : 0;
        long shared = overlap ? large | small : unseen;
        List<Long> larges = placements(LARGE, off, large | shared);
        List<Long> smalls = placements(SMALL, off, small | shared);
        return covers(
                larges,
                ships(size, LARGE),
                overlap,
                0,
                first -> (large & ~first) == 0
                        && covers(
                                smalls, ships(size, SMALL), overlap, overlap ? 0 : first, all -> (small & ~all) == 0));
    }

    /** Whether the ships of this length could all lie across, or else all down. */
    boolean couldAllLie(int length, boolean across) {
        List<Long> ships = placements(length, false, hitsOn(length)).stream()
                .filter(ship -> ((ship & (ship >>> 1)) != 0) == across)
                .toList();
        return covers(ships, ships(size, length), false, 0, all -> all == hitsOn(length));
    }

    boolean hasAShipOn(Cell cell) {
        return ((large | small) & bit(size, cell)) != 0;
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of("  0  1  2  3  4  5".substring(0, 3 * size)));
        for (int row = 0; row < size; row++) {
            StringBuilder line = new StringBuilder().append((char) ('A' + row));
            for (int column = 0; column < size; column++) {
                line.append(' ').append(mark(bit(size, new Cell(column, row))));
            }
            lines.add(line.toString().strip());
        }
        return lines;
    }

    private String mark(long cell) {
        if ((untried & cell) != 0) {
            return Grid.UNTRIED + " ";
        }
        if ((large & cell) != 0) {
            return Grid.LARGE;
        }
        return (small & cell) != 0 ? Grid.SMALL : Grid.MISS;
    }

    private static boolean covers(List<Long> placements, int ships, boolean overlap, long taken, LongPredicate enough) {
        return ships == 0
                ? enough.test(taken)
                : placements.stream()
                        .filter(ship -> overlap || (ship & taken) == 0)
                        .anyMatch(ship -> covers(placements, ships - 1, overlap, taken | ship, enough));
    }

    /** A ship that runs off the board is cut short, comes back in on the far side, or goes on in the next row. */
    private List<Long> placements(int length, boolean off, long within) {
        List<Long> ships = new ArrayList<>();
        for (int line = 0; line < size; line++) {
            for (int bow = off ? 1 - length : 0; bow < (off ? size : size - length + 1); bow++) {
                long[] ways = new long[5];
                for (int along : IntStream.range(bow, bow + length).toArray()) {
                    int wrapped = Math.floorMod(along, size);
                    ways[0] |= along == wrapped ? bit(size, new Cell(along, line)) : 0;
                    ways[1] |= along == wrapped ? bit(size, new Cell(line, along)) : 0;
                    ways[2] |= bit(size, new Cell(wrapped, line));
                    ways[3] |= bit(size, new Cell(line, wrapped));
                    ways[4] |= 1L << Math.floorMod(line * size + along, size * size);
                }
                for (long ship : ways) {
                    if ((ship & ~within) == 0 && !ships.contains(ship)) {
                        ships.add(ship);
                    }
                }
            }
        }
        return ships;
    }
}
