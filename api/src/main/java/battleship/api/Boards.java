package battleship.api;

import static java.util.stream.Collectors.joining;

import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Rules;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** Boards as plain text, for {@code toString}. */
final class Boards {
    private Boards() {}

    /** A row of labels, and then a line for each row, with so many columns for each cell. */
    static String draw(Rules rules, int width, Function<Cell, ?> mark) {
        CellNames names = rules.cellNames();
        List<List<Cell>> rows = rules.board().rowsFrom(Cell.TOP_LEFT);
        StringJoiner lines = new StringJoiner("\n").add(line("", rows.get(0), width, names::column));
        rows.forEach(row -> lines.add(line(names.row(row.get(0)), row, width, mark)));
        return lines.toString();
    }

    private static String line(String label, List<Cell> row, int width, Function<Cell, ?> content) {
        return row.stream()
                .map(content)
                .map(("%" + width + "s")::formatted)
                .collect(joining("", "%2s".formatted(label), ""));
    }
}
