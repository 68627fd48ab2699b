package battleship.rules.game;

import battleship.rules.Board;
import battleship.rules.Cell;
import java.util.List;

/**
 * The places of overlapping waters: clockwise, each half a board from the next. The rings are as round as the grid
 * allows, because a player whose waters overlap more of the others is hit more often.
 */
final class Ring {
    private static final int HALF_A_BOARD = 5;

    /** For one fleet, two fleets and so on; in tenths of a board. */
    private static final List<List<Cell>> RINGS = List.of(
            List.of(at(0, 0)),
            List.of(at(0, 0), at(5, 0)),
            List.of(at(0, 0), at(5, 0), at(2, 5)),
            List.of(at(0, 0), at(5, 0), at(5, 5), at(0, 5)),
            List.of(at(5, 0), at(10, 4), at(7, 9), at(2, 9), at(0, 4)),
            List.of(at(5, 0), at(10, 2), at(10, 7), at(5, 10), at(0, 8), at(0, 3)),
            List.of(at(4, 2), at(9, 0), at(14, 4), at(13, 9), at(8, 14), at(3, 12), at(0, 7)),
            List.of(at(5, 0), at(10, 0), at(15, 5), at(15, 10), at(10, 15), at(5, 15), at(0, 10), at(0, 5)));

    private Ring() {}

    static List<Cell> corners(Board board, int fleets) {
        Cell half = new Cell(board.columns() / 2, board.rows() / 2);
        return RINGS.get(fleets - 1).stream()
                .map(place -> new Cell(
                        place.column() * half.column() / HALF_A_BOARD, place.row() * half.row() / HALF_A_BOARD))
                .toList();
    }

    private static Cell at(int across, int down) {
        return new Cell(across, down);
    }
}
