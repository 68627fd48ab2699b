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

    static Verdict<List<Cell>> ship(String picture) {
        return cells(picture, Limit.SHIP_LENGTH).check(Drawing::loosePieces);
    }

    static Verdict<List<Cell>> cells(String picture, Limit length) {
        return Verdict.accept(picture.stripTrailing()
                        .stripIndent()
                        .lines()
                        .dropWhile(String::isEmpty)
                        .toList())
                .check(Drawing::strayMarks)
                .check(rows -> oversize(rows, length))
                .map(Drawing::inked)
                .then(cells -> Verdict.found(
                                cells.stream().findFirst(), () -> Reason.WRONG_SHAPE.because(Message.of("shape.empty")))
                        .map(first -> cells));
    }

    private static Stream<Refusal> strayMarks(List<String> rows) {
        return rows.stream()
                .flatMap(Text::characters)
                .filter(not(MARKS::contains))
                .map(stray ->
                        Reason.UNREADABLE.because(Message.of("shape.stray-mark").with("mark", Text.shortened(stray))));
    }

    private static Stream<Refusal> oversize(List<String> rows, Limit length) {
        return Stream.concat(Stream.of(rows.size()), rows.stream().map(String::length))
                .filter(span -> span > 0)
                .flatMap(length::exceededBy);
    }

    private static List<Cell> inked(List<String> rows) {
        return new Board(Limit.SHIP_LENGTH.most(), rows.size())
                .everyCell()
                .filter(cell -> rows.get(cell.row()).startsWith(INK, cell.column()))
                .toList();
    }

    private static Stream<Refusal> loosePieces(List<Cell> cells) {
        Cells all = Cells.of(cells);
        return all.without(all.joinedTo(cells.get(0), Cell::surroundings)).stream()
                .map(loose -> Reason.WRONG_SHAPE.because(Message.of("shape.in-pieces")
                        .with("row", loose.row() + 1)
                        .with("column", loose.column() + 1)));
    }
}
