package battleship.dojo.solo;

import static java.util.stream.Collectors.joining;

import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** A class's results, with a row for each student. */
public final class ClassTable {
    /** What a spreadsheet would take for a formula, a number, a date or a truth. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "(?is)\\P{L}.*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\W*\\d[\\d\\W]*");

    private static final int LONGEST_NAME = 40;

    record Row(String student, Report report) {}

    private final List<Row> rows;

    ClassTable(List<Row> rows) {
        this.rows = rows;
    }

    public boolean isPassed() {
        return rows.stream().allMatch(row -> row.report.isPassed());
    }

    /** The table, and under it what went wrong for whom. They are safe to show. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(line("Student", point -> point.heading, "Passed"));
        for (Row row : rows) {
            lines.add(line(
                    row.student,
                    point -> switch (row.report.result(point)) {
                        case PASSED -> "ok";
                        case FAILED -> "FAIL";
                        case UNTESTED -> "?";
                    },
                    row.report.passed() + "/" + Point.values().length));
        }
        for (Row row : rows) {
            if (!row.report.remarks().isEmpty()) {
                lines.addAll(List.of("", row.student));
                row.report.remarks().forEach(remark -> lines.add("  " + remark));
            }
        }
        lines.add("");
        lines.add(rows.stream().filter(row -> row.report.isPassed()).count() + " of " + rows.size()
                + " passed every point." + (isPassed() ? "" : " A ? is a point that could not be tested."));
        return lines;
    }

    /** With the byte-order mark that tells a spreadsheet of UTF-8. */
    public String csv() {
        StringBuilder csv = new StringBuilder("\uFEFFStudent,")
                .append(cells(point -> point.heading))
                .append(",Passed,Games,Remarks\r\n");
        for (Row row : rows) {
            csv.append(String.join(
                            ",",
                            text(row.student),
                            cells(point -> row.report.result(point).word.toLowerCase(Locale.ROOT)),
                            Integer.toString(row.report.passed()),
                            Integer.toString(row.report.games()),
                            text(String.join(" ", row.report.remarks()))))
                    .append("\r\n");
        }
        return csv.toString();
    }

    private static String cells(Function<Point, String> cell) {
        return Stream.of(Point.values()).map(cell).collect(joining(","));
    }

    /** It is always quoted, since some spreadsheets split at semicolons too. */
    private static String text(String text) {
        return '"' + (NOT_TEXT.matcher(text).matches() ? "'" : "") + text.replace("\"", "\"\"") + '"';
    }

    private String line(String student, Function<Point, String> cell, String last) {
        int widest = Stream.concat(Stream.of("Student"), rows.stream().map(Row::student))
                .mapToInt(name -> width(Text.cut(name, LONGEST_NAME)))
                .max()
                .orElseThrow();
        return padded(Text.cut(student, LONGEST_NAME), widest)
                + Stream.of(Point.values())
                        .map(point -> padded(cell.apply(point), point.heading.length()))
                        .collect(joining())
                + last;
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(width - width(text) + 2);
    }

    private static int width(String text) {
        return new AttributedString(text).columnLength();
    }
}
