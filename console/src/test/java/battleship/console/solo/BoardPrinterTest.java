package battleship.console.solo;

import static battleship.console.solo.Square.State.HIT;
import static battleship.console.solo.Square.State.UNTRIED;
import static battleship.console.solo.Square.Type.EMPTY;
import static battleship.console.solo.Square.Type.LARGE;
import static battleship.console.solo.Square.Type.SMALL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BoardPrinterTest {
    private static final List<List<Square>> BOARD = List.of(
            List.of(new Square(LARGE, 1, UNTRIED), new Square(SMALL, 2, HIT), new Square(SMALL, 2, UNTRIED)),
            List.of(new Square(LARGE, 1, UNTRIED), new Square(EMPTY, 0, UNTRIED), new Square(EMPTY, 0, HIT)),
            List.of(new Square(LARGE, 1, UNTRIED), new Square(EMPTY, 0, UNTRIED), new Square(EMPTY, 0, UNTRIED)));

    private final PrintStream original = System.out;

    @AfterEach
    void restoreStandardOutput() {
        System.setOut(original);
    }

    private static String printed(List<List<Square>> board, Debug debug) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        System.setOut(new PrintStream(bytes, true, java.nio.charset.StandardCharsets.US_ASCII));
        BoardPrinter.printBoard(board, debug);
        return bytes.toString(UTF_8);
    }

    @Test
    void aColumnIsAsWideAsItsWidestCellWhateverTheLocale() {
        assertThat(printed(BOARD, Debug.OFF)).isEqualTo("""
                ┌───┬───┬────┬────┐
                │   │ 0 │ 1  │ 2  │
                ├───┼───┼────┼────┤
                │ A │ - │ 🟠 │ -  │
                │ B │ - │ -  │ ❗ │
                │ C │ - │ -  │ -  │
                └───┴───┴────┴────┘
                """);
    }

    @Test
    void debugShowsEveryShipButNotUntriedWater() {
        assertThat(printed(BOARD, Debug.ON)).isEqualTo("""
                ┌───┬────┬────┬────┐
                │   │ 0  │ 1  │ 2  │
                ├───┼────┼────┼────┤
                │ A │ 🔵 │ 🟠 │ 🟠 │
                │ B │ 🔵 │ -  │ ❗ │
                │ C │ 🔵 │ -  │ -  │
                └───┴────┴────┴────┘
                """);
    }

    @Test
    void aWideBoardStillLinesUp() {
        String board = printed(List.of(Collections.nCopies(12, new Square(EMPTY, 0, UNTRIED))), Debug.OFF);

        assertThat(board).contains("│ 9 │ 10 │ 11 │", "│ - │ -  │ -  │");
    }

    @Test
    void rowsOfDifferentLengthsAreRefused() {
        assertThatThrownBy(() -> printed(List.of(BOARD.get(0), List.of()), Debug.OFF))
                .hasMessageContaining("same length");
    }
}
