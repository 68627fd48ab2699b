package battleship.rules;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the picture of a shape. */
final class Drawing {
    private static final Pattern INK = Pattern.compile("#");
    private static final Pattern STRAY = Pattern.compile("[^#. \\n]");

    private Drawing() {}

    static Verdict<List<Cell>> cells(String picture) {
        return Verdict.accept(picture.replaceAll("\\r\\n?", "\n")
                        .stripTrailing()
                        .stripIndent()
                        .replaceFirst("^\\n+", ""))
                .check(Drawing::strayMarks)
                .check(Drawing::oversize)
                .map(tidy -> INK.matcher(tidy)
                        .results()
                        .map(ink -> cellAfter(tidy.substring(0, ink.start())))
                        .toList())
                .then(Drawing::inOnePiece);
    }

    private static Stream<Refusal> strayMarks(String picture) {
        return STRAY.matcher(picture)
                .results()
                .map(stray -> Reason.UNREADABLE.because(
                        Message.of("shape.stray-mark").with("mark", Text.shortened(stray.group()))));
    }

    private static Stream<Refusal> oversize(String picture) {
        return Stream.concat(Stream.of(picture.lines().count()), picture.lines().map(row -> (long) row.length()))
                .filter(span -> span > 0)
                .flatMap(Limit.SHIP_LENGTH::exceededBy);
    }

    private static Cell cellAfter(String before) {
        return new Cell(before.length() - before.lastIndexOf('\n') - 1, (int)
                before.chars().filter(mark -> mark == '\n').count());
    }

    private static Verdict<List<Cell>> inOnePiece(List<Cell> cells) {
        Cells all = Cells.of(cells);
        return Verdict.found(all.stream().findFirst(), () -> Reason.WRONG_SHAPE.because(Message.of("shape.empty")))
                .check(first -> all.without(all.joinedTo(first, Cell::surroundings)).stream()
                        .map(loose -> Reason.WRONG_SHAPE.because(Message.of("shape.in-pieces")
                                .with("row", loose.row() + 1)
                                .with("column", loose.column() + 1))))
                .map(first -> cells);
    }
}
