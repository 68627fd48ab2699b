package battleship.formats;

import battleship.formats.input.BadInput;
import battleship.formats.input.LineReader;
import battleship.rules.Refusal;
import battleship.rules.text.Text;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A file with one thing on each line, among blank lines, comments and perhaps a title. */
final class Listing {
    private static final Pattern COMMENT = Pattern.compile("(#|//).*", Pattern.DOTALL);
    private static final Pattern NOTHING = Pattern.compile("[ ,;\"|=-]*+");
    private static final Pattern BULLET = Pattern.compile("^\\s*+(?:[-*•]|\\d{1,3}[.)])\\s++");
    private static final Pattern CELL =
            Pattern.compile("(?<![\\p{L}\\d'’])(?:\\p{L}\\W{0,3}\\d{1,3}|\\d{1,2}\\W{0,3}[A-Z]\\b)(?!\\d)");

    /** Takes one line, and refuses it by giving the reason. */
    interface Entry {
        Optional<Refusal> take(String line);
    }

    private Listing() {}

    /**
     * Passes on each line that has content. Those at the top are titles for as long as they hold nothing like a cell.
     *
     * @return the last title line, with its number, if there was one
     */
    static Optional<String> read(String text, Predicate<String> isNeverATitle, Entry entry) {
        Optional<String> title = Optional.empty();
        boolean atTheTop = true;
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next();
            number++;
            if (line.length() > LineReader.LIMIT) {
                throw BadInput.atLine(number, "The line is over the limit of 64 KiB.");
            }
            String key = line.isBlank()
                    ? ""
                    : Text.key(BULLET.matcher(COMMENT.matcher(line).replaceFirst(""))
                            .replaceFirst(""));
            if (NOTHING.matcher(key).matches()) {
                continue;
            }
            atTheTop &= !CELL.matcher(key).find() && !isNeverATitle.test(key);
            if (atTheTop) {
                title = Optional.of("Line " + number + ", " + Text.quote(line.strip())
                        + ", has no cell and was taken for a title.");
                continue;
            }
            Optional<Refusal> refusal = entry.take(key);
            if (refusal.isPresent()) {
                throw BadInput.atLine(number, refusal.get().message());
            }
        }
        return title;
    }
}
