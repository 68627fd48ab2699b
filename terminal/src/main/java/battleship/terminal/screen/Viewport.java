package battleship.terminal.screen;

import static java.util.stream.Collectors.joining;

import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.console.draw.Palette;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.placing.Waters;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;

/** As much of one board as fits, scrolled to keep a cell in sight. It remembers where it was drawn, for the mouse. */
final class Viewport {
    static final int CELL_WIDTH = 3;
    static final int MARGIN = 3;

    /** The screen row of the first cells: under the heading, a title and the labels. */
    private static final int TOP = 3;

    private int left;
    private Waters shown = Waters.at(Cell.TOP_LEFT, new Board(2, 2));

    static Cell within(Waters waters, Cell cell) {
        return new Cell(
                clamp(
                        cell.column(),
                        waters.corner().column(),
                        waters.farCorner().column()),
                clamp(cell.row(), waters.corner().row(), waters.farCorner().row()));
    }

    static boolean hasLetter(Waters waters, CellNames labels, String letter) {
        return waters.cells().stream().anyMatch(cell -> labels.name(cell).startsWith(Text.key(letter)));
    }

    /** The screen column where it is drawn. */
    void moveTo(int column) {
        left = column;
    }

    /** The title, the labels and the cells, in the room given. A face is three columns wide. */
    List<String> draw(
            String title,
            Waters waters,
            CellNames labels,
            ScreenSize room,
            Cell focus,
            Function<Cell, String> face,
            Palette palette) {
        Board size = new Board(
                clamp((room.columns() - MARGIN) / CELL_WIDTH, 1, waters.board().columns()),
                clamp(room.rows() - 2, 1, waters.board().rows()));
        Cell corner = new Cell(
                scrolled(
                        shown.corner().column(),
                        size.columns(),
                        focus.column(),
                        waters.corner().column(),
                        waters.farCorner().column()),
                scrolled(
                        shown.corner().row(),
                        size.rows(),
                        focus.row(),
                        waters.corner().row(),
                        waters.farCorner().row()));
        shown = Waters.at(corner, size);
        String more = (corner.column() > waters.corner().column() ? "←" : "")
                + (corner.row() > waters.corner().row() ? "↑" : "")
                + (shown.farCorner().row() < waters.farCorner().row() ? "↓" : "")
                + (shown.farCorner().column() < waters.farCorner().column() ? "→" : "");
        String hint = more.isEmpty()
                ? ""
                : " " + Message.of("board.more").with("arrows", more).text();
        List<String> rows = new ArrayList<>();
        rows.add(palette.paint(Ink.HEADING, Layout.cut(title, Math.max(1, room.columns() - Layout.width(hint))))
                + hint);
        rows.add(" ".repeat(MARGIN)
                + shown.rows().get(0).stream()
                        .map(cell -> Layout.padRight(Layout.padLeft(labels.column(cell), 2), CELL_WIDTH))
                        .collect(joining()));
        shown.rows()
                .forEach(row -> rows.add(bracketed(
                        Layout.padLeft(labels.row(row.get(0)) + " ", MARGIN),
                        row.stream().map(face).toList())));
        return rows;
    }

    /** The cell under the mouse. */
    Optional<Cell> under(Key key) {
        Cell cell =
                shown.corner().plus(new Cell(Math.floorDiv(key.column() - left - MARGIN, CELL_WIDTH), key.row() - TOP));
        return key.isMouse() && shown.cells().contains(cell) ? Optional.of(cell) : Optional.empty();
    }

    /** Puts two blocks side by side. */
    static List<String> beside(List<String> left, int width, List<String> right) {
        return IntStream.range(0, Math.max(left.size(), right.size()))
                .mapToObj(row -> Layout.padRight(row < left.size() ? left.get(row) : "", width)
                        + (row < right.size() ? right.get(row) : ""))
                .toList();
    }

    /** A chance fills two of its three columns, so its opening bracket takes the last column of the cell before. */
    private static String bracketed(String label, List<String> faces) {
        StringBuilder row = new StringBuilder(label);
        for (String face : faces) {
            int last = row.length() - 1;
            if (face.endsWith("]")
                    && " )]".indexOf(row.charAt(last)) >= 0
                    && !AttributedString.stripAnsi(face).startsWith("[")) {
                row.setCharAt(last, row.charAt(last) == ']' ? '|' : '[');
            }
            row.append(face);
        }
        return row.toString();
    }

    private static int scrolled(int first, int span, int focus, int least, int most) {
        return clamp(clamp(first, focus - span + 1, focus), least, most - span + 1);
    }

    private static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
