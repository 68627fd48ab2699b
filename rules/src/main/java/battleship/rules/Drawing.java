package battleship.rules;

import static java.util.function.Predicate.not;

import battleship.rules.text.Text;
import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;

/** Reads the picture of a shape. */
final class Drawing {
    private static final String INK = "#";
    private static final List<String> MARKS = List.of(INK, ".", " ");

    private Drawing() {}

    static Verdict<List<Cell>> cells(String picture) {
        return Verdict.accept(picture.stripTrailing()
                        .stripIndent()
                        .lines()
                        .dropWhile(String::isEmpty)
                        .toList())
                .check(Drawing::strayMarks)
                .check(Drawing::oversize)
                .map(Drawing::inked)
                .then(Drawing::inOnePiece);
    }

    private static Stream<Refusal> strayMarks(List<String> rows) {
        return rows.stream()
                .flatMap(Text::characters)
                .filter(not(MARKS::contains))
                .map(stray ->
                        Reason.UNREADABLE.because(Message.of("shape.stray-mark").with("mark", Text.shortened(stray))));
    }

    private static Stream<Refusal> oversize(List<String> rows) {
        return Stream.concat(Stream.of(rows.size()), rows.stream().map(String::length))
                .filter(span -> span > 0)
                .flatMap(Limit.SHIP_LENGTH::exceededBy);
    }

    private static List<Cell> inked(List<String> rows) {
        return new Board(Limit.SHIP_LENGTH.most(), rows.size())
                .everyCell()
                .filter(cell -> rows.get(cell.row()).startsWith(INK, cell.column()))
                .toList();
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
