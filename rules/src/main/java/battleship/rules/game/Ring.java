package battleship.rules.game;

import battleship.rules.Board;
import battleship.rules.Cell;
import java.util.List;

/** The places of overlapping waters: clockwise from the top left, each half a board from the next. */
final class Ring {
    /** For one fleet, two fleets and so on; in quarters of a board. */
    private static final List<List<Cell>> RINGS = List.of(
            List.of(at(0, 0)),
            List.of(at(0, 0), at(2, 0)),
            List.of(at(0, 0), at(2, 0), at(1, 2)),
            List.of(at(0, 0), at(2, 0), at(2, 2), at(0, 2)),
            List.of(at(0, 0), at(2, 0), at(4, 0), at(3, 2), at(1, 2)),
            List.of(at(0, 0), at(2, 0), at(4, 0), at(4, 2), at(2, 2), at(0, 2)),
            List.of(at(0, 0), at(2, 0), at(4, 0), at(4, 2), at(3, 4), at(1, 4), at(0, 2)),
            List.of(at(0, 0), at(2, 0), at(4, 0), at(4, 2), at(4, 4), at(2, 4), at(0, 4), at(0, 2)));

    private Ring() {}

    static List<Cell> corners(Board board, int fleets) {
        Cell half = new Cell(board.columns() / 2, board.rows() / 2);
        return RINGS.get(fleets - 1).stream()
                .map(place -> new Cell(place.column() * half.column() / 2, place.row() * half.row() / 2))
                .toList();
    }

    private static Cell at(int across, int down) {
        return new Cell(across, down);
    }
}
