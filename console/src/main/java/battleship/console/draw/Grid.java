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
    public static List<String> of(Dock dock, Style style, Palette palette) {
        Faces faces = Faces.of(dock, style, palette);
        return of(dock.waters(), dock.rules().cellNames(), 1, faces::at, faces::before);
    }

    static List<String> of(
            Waters waters, CellNames labels, int faceWidth, Function<Cell, String> face, Function<Cell, String> gap) {
        int column = Math.max(
                        faceWidth,
                        Layout.width(waters.rows().get(0).stream()
                                .map(labels::column)
                                .toList()))
                + 1;
        int margin = Layout.width(
                waters.rows().stream().map(row -> labels.row(row.get(0))).toList());
        Stream<String> head =
                Stream.of(" ".repeat(margin) + across(waters.rows().get(0), labels::column, cell -> " ", column));
        Stream<String> body = waters.rows().stream()
                .map(row -> Layout.padLeft(labels.row(row.get(0)), margin) + across(row, face, gap, column));
        return Stream.concat(head, body).toList();
    }

    private static String across(List<Cell> row, Function<Cell, String> face, Function<Cell, String> gap, int column) {
        return row.stream()
                .map(cell -> padded(face.apply(cell), gap.apply(cell), column))
                .collect(joining());
    }

    private static String padded(String face, String gap, int column) {
        return gap.repeat(Math.max(0, column - Layout.width(face))) + face;
    }
}
