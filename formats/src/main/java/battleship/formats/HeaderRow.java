package battleship.formats;

import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A spreadsheet's column names, which settle what a bare number is: a ship's size, or the row's own number.
 *
 * @param delimiter what parts the columns
 * @param columns the key of each name
 */
record HeaderRow(String delimiter, List<String> columns) {
    private static final Pattern DELIMITER = Pattern.compile("[,;\t|]");
    private static final Pattern SIZE = Pattern.compile("(SHIP )?(SIZE|LENGTH|LEN)");
    private static final Pattern ORDINAL =
            Pattern.compile("#|ID|N[OR]?\\.?|INDEX|(SHOT|TURN|MOVE|ROUND)( ?(#|NO\\.?|NUMBER))?");
    private static final Pattern NOTE = Pattern.compile("(NOTE|COMMENT|REMARK)S?");

    static Optional<HeaderRow> of(String line) {
        Matcher delimiter = DELIMITER.matcher(line);
        if (!delimiter.find()) {
            return Optional.empty();
        }
        List<String> columns = fields(line, delimiter.group());
        boolean telling =
                columns.stream().anyMatch(column -> is(SIZE, column) || is(ORDINAL, column) || is(NOTE, column));
        return telling ? Optional.of(new HeaderRow(delimiter.group(), columns)) : Optional.empty();
    }

    /** The key of a row, in words that need no header: {@code #3} for its number, and {@code SIZE 4}. */
    String explain(String row, boolean withNotes) {
        List<String> fields = fields(row, delimiter);
        if (fields.size() != columns.size()) {
            return Text.key(row);
        }
        List<String> kept = new ArrayList<>();
        String ordinal = "";
        for (int at = 0; at < fields.size(); at++) {
            // Data tools write 5.0 in a column that has an empty field.
            String field = fields.get(at).replaceFirst("^(\\d++)\\.0++$", "$1");
            boolean numeric = field.matches("\\d{1,4}");
            if (numeric && is(ORDINAL, columns.get(at))) {
                ordinal = ordinal.isEmpty() ? "#" + field + " " : ordinal;
            } else if (withNotes || !is(NOTE, columns.get(at))) {
                kept.add(numeric && is(SIZE, columns.get(at)) ? "SIZE " + field : field);
            }
        }
        String rest = String.join(",", kept);
        // A column called "no" may be the cell's own number.
        return Listing.holdsACell(rest) ? ordinal + rest : Text.key(row);
    }

    private static boolean is(Pattern kind, String column) {
        return kind.matcher(column).matches();
    }

    /** A delimiter between quotation marks is part of its field. */
    private static List<String> fields(String line, String delimiter) {
        String[] pieces = line.split("\"", -1);
        for (int outside = 0; outside < pieces.length; outside += 2) {
            pieces[outside] = pieces[outside].replace(delimiter, "\n");
        }
        return Arrays.stream(String.join("", pieces).split("\n", -1))
                .map(Text::key)
                .toList();
    }
}
