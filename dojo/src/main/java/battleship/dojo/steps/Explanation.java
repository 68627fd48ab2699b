package battleship.dojo.steps;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import java.util.ArrayList;
import java.util.List;

/**
 * Why an answer is right, and the board that shows it.
 *
 * @param sentences the reason
 * @param owner whose board it is
 * @param ships those on it before the line
 * @param tried the shots at it before the line
 * @param named the cells that the line is about. Without any, no board is drawn
 */
record Explanation(List<String> sentences, String owner, List<Ship> ships, Cells tried, List<Cell> named) {
    static Explanation of(String sentence) {
        return new Explanation(List.of(sentence), "", List.of(), Cells.NONE, List.of());
    }

    /** As in "A2, A3 and A4 are". */
    static String are(List<Cell> cells) {
        List<String> names = cells.stream().map(Placement::name).toList();
        int last = names.size() - 1;
        return last == 0
                ? names.get(0) + " is"
                : String.join(", ", names.subList(0, last)) + " and " + names.get(last) + " are";
    }

    /** As in "A1 to A4". */
    static String span(List<Cell> cells) {
        return Placement.name(cells.get(0)) + " to " + Placement.name(cells.get(cells.size() - 1));
    }

    List<String> board() {
        if (named.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add(owner + "'s board before this line (# ship, X hit, o miss, [ ] this line's cells):");
        lines.add("      A  B  C  D  E  F  G  H  I  J");
        Cells hulls = new Fleet(ships).cells();
        for (List<Cell> row : Placement.RULES.board().rowsFrom(Cell.TOP_LEFT)) {
            StringBuilder line =
                    new StringBuilder(String.format("%4s ", row.get(0).row() + 1));
            for (Cell cell : row) {
                char mark = (hulls.contains(cell) ? "#X" : ".o").charAt(tried.contains(cell) ? 1 : 0);
                line.append(named.contains(cell) ? "[" + mark + "]" : " " + mark + " ");
            }
            lines.add(line.toString().stripTrailing());
        }
        lines.add("");
        return lines;
    }
}
