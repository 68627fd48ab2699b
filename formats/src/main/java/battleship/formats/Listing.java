package battleship.formats;

import battleship.formats.input.BadInput;
import battleship.formats.input.LineReader;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A file with one thing on each line, among blank lines, comments and perhaps a title.
 *
 * @param lines those that have content
 * @param title the last title line, with its number, as a sentence
 */
record Listing(List<Line> lines, Optional<Message> title) {
    /** More than the cells of the largest board, so a file that goes on has a fault before here. */
    private static final int MOST_LINES = 1000;

    /** The # of {@code Shot #1} starts no comment, and nor does that of a spreadsheet's {@code #N/A} or {@code #REF!}. */
    private static final Pattern COMMENT = Pattern.compile(
            "(//|#(?!(?<=(?i:shot|turn|move|round) ?#)\\d|(N/A|[A-Z/0]++[!?])[,;\t])).*", Pattern.DOTALL);

    private static final Pattern NOTHING = Pattern.compile("[ ,;:\"|=-]*+|```[A-Z]*+");
    private static final Pattern BULLET = Pattern.compile("^\\s*+(?:[-*•]|\\d{1,3}[.)])\\s++");
    private static final Pattern CELL = Pattern.compile(
            "(?<![\\p{L}\\d'’])(?:\\p{L}\\W{0,3}\\d{1,3}|\\d{1,2}\\W{0,3}\\p{L}(?![\\p{L}\\w]))(?!\\d)");

    /** A line's number in the file, and the {@linkplain Text#key key} of its content without and with its notes. */
    record Line(int number, String key, String withNotes) {
        /** Notes are read where they can be, because that is where a log may name the ship. */
        <T> T read(Function<String, Verdict<T>> reader) {
            return reader.apply(withNotes)
                    .value()
                    .orElseGet(() -> reader.apply(key).match(result -> result, refusal -> {
                        throw BadInput.atLine(number, refusal.sentence());
                    }));
        }
    }

    /** Lines at the top are titles for as long as they hold nothing like a cell. */
    static Listing of(String text, Predicate<String> isNeverATitle) {
        List<Line> content = new ArrayList<>();
        Optional<Message> title = Optional.empty();
        Optional<HeaderRow> header = Optional.empty();
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext() && content.size() < MOST_LINES; ) {
            String line = lines.next();
            number++;
            if (line.length() > LineReader.LIMIT) {
                throw BadInput.atLine(number, Message.of("file.line-too-long"));
            }
            if (line.isBlank()) {
                continue;
            }
            String bare = BULLET.matcher(COMMENT.matcher(line).replaceFirst("")).replaceFirst("");
            String key = Text.key(bare);
            boolean atTheTop = content.isEmpty() && !holdsACell(key) && !isNeverATitle.test(key);
            if (atTheTop && HeaderRow.of(line).isPresent()) {
                header = HeaderRow.of(line);
            }
            if (NOTHING.matcher(key).matches()) {
                continue;
            }
            if (atTheTop) {
                title = Optional.of(
                        Message.of("file.title").with("line", number).with("text", Text.shortened(line.strip())));
            } else {
                content.add(new Line(
                        number,
                        header.map(row -> row.explain(bare, false)).orElse(key),
                        header.map(row -> row.explain(bare, true)).orElse(key)));
            }
        }
        return new Listing(content, title);
    }

    /** A fault that may come of a line's having been taken for a title, and then that line. */
    Message withTitle(Message fault) {
        return title.map(taken -> Message.of("sentences").with("sentences", List.of(fault, taken)))
                .orElse(fault);
    }

    static boolean holdsACell(String key) {
        return CELL.matcher(key).find();
    }
}
