package battleship.dojo.solo;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.ScreenTerminal;

/** What a person would see of a game's output. */
final class Screen {
    private final ScreenTerminal terminal = new ScreenTerminal(Terminal.COLUMNS, Terminal.ROWS);
    private final long[] cells = new long[Terminal.COLUMNS * Terminal.ROWS];
    private final int[] cursor = new int[2];
    private List<String> lines = List.of();
    private String cursorLine = "";

    /** Gives the terminal's own answer, as when the game has asked where the cursor is. */
    String show(String output) {
        terminal.write(output);
        terminal.dump(cells, cursor);
        lines = new ArrayList<>();
        for (int row = 0; row < Terminal.ROWS; row++) {
            String line = line(row);
            if (!line.isEmpty()) {
                lines.add(line);
            }
            if (row == cursor[1]) {
                cursorLine = line;
            }
        }
        return terminal.read();
    }

    /** Those that are not blank. */
    List<String> lines() {
        return lines;
    }

    String cursorLine() {
        return cursorLine;
    }

    /** The line that a prompt would be on. */
    String lastLine() {
        return !cursorLine.isEmpty() || lines.isEmpty() ? cursorLine : lines.get(lines.size() - 1);
    }

    int linesScrolledAway() {
        return terminal.getHistorySize();
    }

    /** A game chooses between two codes for each arrow key. */
    String arrowDown() {
        return terminal.pipe("~B");
    }

    private String line(int row) {
        int start = row * Terminal.COLUMNS;
        int end = start + Terminal.COLUMNS;
        while (end > start && ScreenTerminal.cellCodePoint(cells[end - 1]) <= ' ') {
            end--;
        }
        StringBuilder line = new StringBuilder();
        for (int at = start; at < end; at++) {
            int character = ScreenTerminal.cellCodePoint(cells[at]);
            // The second half of a wide character is empty.
            if (character > 0) {
                line.appendCodePoint(character);
            }
        }
        return line.toString();
    }
}
