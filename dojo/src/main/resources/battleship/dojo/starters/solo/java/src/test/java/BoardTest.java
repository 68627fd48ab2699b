import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardTest {
    /** The same as board.json. */
    private static final Cell[][] BOARD = {
        {new Cell("large", 1, false), new Cell("small", 2, true), new Cell("small", 2, false)},
        {new Cell("large", 1, false), new Cell("empty", 0, false), new Cell("empty", 0, true)},
        {new Cell("large", 1, true), new Cell("empty", 0, false), new Cell("empty", 0, false)}
    };

    @Test
    void onlyTheCellsThatAreHitShow() {
        assertEquals(List.of("- 🟠 -", "- - ❗", "🔵 - -"), marks(false));
    }

    /** The marks that printBoard draws on each row, in whatever grid it likes. */
    private static List<String> marks(boolean debug) {
        PrintStream screen = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            Board.printBoard(BOARD, debug);
        } finally {
            System.setOut(screen);
        }
        return printed.toString(UTF_8)
                .lines()
                .filter(line -> line.matches(".*\\b[ABC]\\b.*"))
                .map(row -> row.replaceAll("[^-🟠🔵❗]+", " ").strip())
                .toList();
    }
}
