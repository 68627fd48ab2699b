package battleship.formats.pictures;

import battleship.rules.Board;
import battleship.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts dots in a picture whose water is left blank, wherever labels, a frame or its size show where the columns are. */
final class BlankWater {
    private static final Pattern LABEL = Pattern.compile("\\p{L}|\\d{1,2}");
    private static final Pattern HEADER = Pattern.compile("[ |│]*+(?:(?:\\p{L}|\\d{1,2}+)[ |│]*+){2,26}");
    private static final Pattern ROW_LABEL = Pattern.compile(" *+(?:\\d{1,2}|\\p{L})[:)]?[ |│]*+");
    private static final Pattern FRAMED = Pattern.compile("([^|│]{0,4}[|│])([^|│]++)[|│] *+");
    private static final Pattern BARE = Pattern.compile("[ \\p{L}#■*@<>^]*+");

    private BlankWater() {}

    static List<String> dotted(List<String> lines, Rules rules) {
        Board board = rules.board();
        List<String> dotted = new ArrayList<>();
        int pitch = pitchOfBare(lines, board, rules.fleetCells());
        List<MatchResult> labels = List.of();
        for (String line : lines) {
            List<MatchResult> found = HEADER.matcher(line).matches()
                    ? LABEL.matcher(line).results().toList()
                    : List.of();
            if (found.size() == board.columns()
                    && found.stream().map(MatchResult::group).distinct().count() == found.size()) {
                labels = found;
                dotted.add(line);
            } else if (pitch > 0) {
                dotted.add(evenly("", line, pitch, 0, board, line));
            } else {
                dotted.add(labels.isEmpty() ? framed(line, board) : under(labels, line));
            }
        }
        return dotted;
    }

    /** Each mark must stand right under a column's label. */
    private static String under(List<MatchResult> labels, String line) {
        String label = line.substring(0, Math.min(line.length(), labels.get(0).start()));
        if (!ROW_LABEL.matcher(label).matches()) {
            return line;
        }
        StringBuilder marks = new StringBuilder();
        for (MatchResult column : labels) {
            String mark = part(line, column.start(), column.end());
            marks.append(mark.isEmpty() ? Picture.WATER : mark);
        }
        return unchanged(line.substring(label.length()), marks) ? label + " " + marks : line;
    }

    /** {@code |XX   |}, or {@code | X X       |}. */
    private static String framed(String line, Board board) {
        Matcher frame = FRAMED.matcher(line);
        if (!frame.matches()) {
            return line;
        }
        String inside = frame.group(2);
        int spare = inside.length() - 2 * board.columns();
        if (inside.length() != board.columns() && Math.abs(spare) != 1) {
            return line;
        }
        return evenly(
                frame.group(1), inside, inside.length() == board.columns() ? 1 : 2, spare == 1 ? 1 : 0, board, line);
    }

    /** With no labels and no frame, the file must be the rows and nothing else. 0 if it is not. */
    private static int pitchOfBare(List<String> lines, Board board, int shipCells) {
        if (lines.size() != board.rows()
                || !lines.stream().allMatch(BARE.asMatchPredicate())
                || String.join("", lines).replace(" ", "").length() != shipCells) {
            return 0;
        }
        if (lines.stream().anyMatch(line -> line.matches(".*\\S\\S.*"))) {
            return 1;
        }
        return lines.stream().anyMatch(line -> line.stripTrailing().length() > board.columns()) ? 2 : 0;
    }

    private static String evenly(String label, String row, int pitch, int first, Board board, String otherwise) {
        StringBuilder marks = new StringBuilder();
        for (int column = 0; column < board.columns(); column++) {
            String mark = part(row, first + pitch * column, first + pitch * column + 1);
            marks.append(mark.isEmpty() ? Picture.WATER : mark);
        }
        return unchanged(row, marks) ? label + marks : otherwise;
    }

    private static String part(String line, int from, int to) {
        return line.substring(Math.min(from, line.length()), Math.min(to, line.length()))
                .strip();
    }

    /** Whether no mark was lost, and the row has no sign of its own for water, beside which a blank is a mistake. */
    private static boolean unchanged(String row, CharSequence marks) {
        return row.replaceAll("[ |│]", "").equals(marks.toString().replace(Picture.WATER, ""));
    }
}
