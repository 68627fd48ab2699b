package battleship.console.draw;

import static java.util.stream.Collectors.joining;

import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Waters;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** One board, with its labels. */
public final class Grid {
    private Grid() {}

    /** A fleet on its own. */
    public static List<String> of(Dock dock, Palette palette) {
        return of(
                dock.waters(),
                dock.rules().cellNames(),
                1,
                cell -> dock.placed()
                        .shipAt(cell)
                        .map(ship -> Symbol.SHIP)
                        .orElse(Symbol.UNTRIED)
                        .painted(palette));
    }

    static List<String> of(Waters waters, CellNames labels, int faceWidth, Function<Cell, String> face) {
        int column = Math.max(
                        faceWidth,
                        Layout.width(waters.rows().get(0).stream()
                                .map(labels::column)
                                .toList()))
                + 1;
        int margin = Layout.width(
                waters.rows().stream().map(row -> labels.row(row.get(0))).toList());
        Stream<String> head =
                Stream.of(" ".repeat(margin) + across(waters.rows().get(0), labels::column, column));
        Stream<String> body = waters.rows().stream()
                .map(row -> Layout.padLeft(labels.row(row.get(0)), margin) + across(row, face, column));
        return Stream.concat(head, body).toList();
    }

    private static String across(List<Cell> row, Function<Cell, String> face, int column) {
        return row.stream().map(face).map(text -> Layout.padLeft(text, column)).collect(joining());
    }
}
