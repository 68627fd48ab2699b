package battleship.console.solo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.joining;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Labels;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Verdict;
import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;

/** Draws a solo board of any size. */
public final class BoardPrinter {
    private static final Labels LABELS = Labels.ROW_LETTERS_FROM_ZERO;

    private BoardPrinter() {}

    /** Prints the board to standard output, in UTF-8. */
    public static void printBoard(List<List<Square>> board, Debug debug) {
        System.out.writeBytes(drawBoard(board, debug).stream()
                .collect(joining("\n", "", "\n"))
                .getBytes(UTF_8));
        System.out.flush();
    }

    /**
     * The lines that {@link #printBoard} prints.
     *
     * @throws battleship.rules.RefusedException unless the board has rows, all of the same length
     */
    public static List<String> drawBoard(List<List<Square>> board, Debug debug) {
        List<List<Cell>> cells = size(board).orElseThrow().rowsFrom(Cell.TOP_LEFT);
        List<String> head = labelled("", cells.get(0).stream().map(LABELS::column));
        Stream<List<String>> body = cells.stream()
                .map(row -> labelled(
                        LABELS.row(row.get(0)),
                        row.stream()
                                .map(cell ->
                                        board.get(cell.row()).get(cell.column()).face(debug))));
        return new Frame(head, body.toList()).lines();
    }

    private static Verdict<Board> size(List<List<Square>> board) {
        Refusal ragged = Reason.MEANINGLESS.because(Message.of("solo.ragged-board"));
        return Verdict.found(board.stream().filter(not(List::isEmpty)).findFirst(), () -> ragged)
                .check(first ->
                        board.stream().filter(row -> row.size() != first.size()).map(odd -> ragged))
                .map(first -> new Board(first.size(), board.size()));
    }

    private static List<String> labelled(String label, Stream<String> faces) {
        return Stream.concat(Stream.of(label), faces).toList();
    }
}
