package battleship.dojo.solo;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import battleship.rules.Cell;
import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A board as a game drew it, in any frame or none.
 *
 * @param rowLabels a character for each row
 * @param columnLabels a character for each column, if it has a heading
 * @param rows the marks
 */
record Grid(String rowLabels, String columnLabels, List<List<String>> rows) {
    static final String UNTRIED = "-";
    static final String MISS = "❗";
    static final String SMALL = "🟠";
    static final String LARGE = "🔵";

    private static final int SMALLEST = 3;
    private static final String BARS = "|│┃║";
    private static final Pattern ROW = Pattern.compile("[\\s'\"\\[({" + BARS
            + "]*+(?:[Rr]ow )?([A-Za-z\\d])(?![A-Za-z\\d])['\"\\]):.]*+\\s*+(?:=>)?(.*?)(?: \\1)?");
    private static final Pattern BAR = Pattern.compile("[" + BARS + "]");
    private static final Pattern GAP = Pattern.compile("[\\s,]+");
    private static final Pattern WRAPPING = Pattern.compile("['\"\\[\\](){}\\uFE0F]");
    private static final Pattern MARK = Pattern.compile("[^\\p{L}\\d]{0,2}|[\\p{L}\\d]|undefined|null|None");
    private static final Pattern SIZE = Pattern.compile("\\d ?[x×*] ?\\d");
    private static final Pattern LABEL = Pattern.compile("\\b[A-Za-z]\\b|\\d");
    private static final Pattern RULE = Pattern.compile("[\\s\\p{InBox_Drawing}+=_|-]*");

    static List<Grid> allIn(List<String> screen) {
        List<String> lines =
                screen.stream().filter(line -> !RULE.matcher(line).matches()).toList();
        List<Grid> grids = new ArrayList<>();
        for (int top = 0; top < lines.size(); top++) {
            Optional<Grid> grid = startingAt(top, lines);
            grid.ifPresent(grids::add);
            top += grid.map(found -> found.rows.size() - 1).orElse(0);
        }
        return grids;
    }

    private static Optional<Grid> startingAt(int top, List<String> lines) {
        StringBuilder labels = new StringBuilder();
        List<List<String>> rows = new ArrayList<>();
        for (String line : lines.subList(top, lines.size())) {
            Matcher row = ROW.matcher(line);
            if (!row.matches() || !follows(row.group(1).charAt(0), labels)) {
                break;
            }
            List<String> marks = marksIn(row.group(2));
            if (marks.size() < SMALLEST || !marks.stream().allMatch(MARK.asMatchPredicate())) {
                break;
            }
            labels.append(row.group(1));
            rows.add(marks);
        }
        if (rows.size() < SMALLEST) {
            return Optional.empty();
        }
        List<String> heading = LABEL.matcher(top == 0 ? "" : lines.get(top - 1))
                .results()
                .map(MatchResult::group)
                .toList();
        int columns = narrowest(rows);
        return Optional.of(new Grid(
                labels.toString(), heading.size() < columns ? "" : String.join("", heading.subList(0, columns)), rows));
    }

    private static boolean follows(char label, CharSequence labels) {
        return labels.isEmpty() ? "Aa01".indexOf(label) >= 0 : label == labels.charAt(labels.length() - 1) + 1;
    }

    private static List<String> marksIn(String row) {
        if (SIZE.matcher(row).find()) {
            return List.of();
        }
        String bare = WRAPPING.matcher(row).replaceAll(" ").strip();
        List<String> marks = new ArrayList<>(
                Arrays.stream(BAR.split(bare, -1)).map(String::strip).toList());
        marks.subList(0, BAR.matcher(bare).lookingAt() ? 1 : 0).clear();
        if (marks.size() > 1 && marks.get(marks.size() - 1).isEmpty()) {
            marks.remove(marks.size() - 1);
        }
        // console.table pads every row to the longest. Other boards leave untried cells blank.
        while (marks.indexOf("") > 0
                && marks.contains(UNTRIED)
                && marks.get(marks.size() - 1).isEmpty()) {
            marks.remove(marks.size() - 1);
        }
        if (marks.size() != 1) {
            return marks;
        }
        List<String> spaced = List.of(GAP.split(marks.get(0)));
        return spaced.size() == 1 && Text.letters(spaced.get(0)).distinct().count() <= 2
                ? Text.characters(spaced.get(0)).toList()
                : spaced;
    }

    private static int narrowest(List<List<String>> rows) {
        return rows.stream().mapToInt(List::size).min().orElse(0);
    }

    int columns() {
        return narrowest(rows);
    }

    boolean hasSize(int size) {
        return rows.size() == size && columns() == size;
    }

    boolean isRagged() {
        return rows.stream().anyMatch(row -> row.size() > columns());
    }

    /** The mark on most cells. */
    String background() {
        Map<String, Long> counts = rows.stream().flatMap(List::stream).collect(groupingBy(identity(), counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < columns(); column++) {
                cells.add(new Cell(column, row));
            }
        }
        return cells;
    }

    String at(Cell cell) {
        return rows.get(cell.row()).get(cell.column());
    }

    /** By the board's own labels where they will do, so that wrong labels are only one fault. */
    String name(Cell cell) {
        char row = rowLabels.charAt(cell.row());
        char column = columnLabels.isEmpty() ? (char) ('0' + cell.column()) : columnLabels.charAt(cell.column());
        if (Character.isLetter(column)) {
            return "" + column + row;
        }
        return "" + (Character.isLetter(row) ? row : (char) ('A' + cell.row())) + column;
    }

    Optional<String> faultInLabels() {
        if (!rowLabels.startsWith("A")) {
            return Optional.of("The rows are labelled from " + rowLabels.charAt(0) + ", and should be from A.");
        }
        if (columnLabels.isEmpty()) {
            return Optional.of("The columns have no numbers above them.");
        }
        return "0123456789".startsWith(columnLabels)
                ? Optional.empty()
                : Optional.of("The columns are labelled from " + columnLabels.charAt(0) + ", and should be from 0.");
    }
}
