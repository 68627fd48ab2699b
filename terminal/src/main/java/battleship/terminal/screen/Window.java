package battleship.terminal.screen;

import static java.util.stream.Collectors.joining;

import battleship.rules.Board;
import java.io.IOError;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedCharSequence;
import org.jline.utils.AttributedString;
import org.jline.utils.Curses;
import org.jline.utils.InfoCmp;

/** The terminal, taken over until this is closed. It repaints only the rows that change, and never clears. */
final class Window implements AutoCloseable {
    private static final String MOUSE_OFF =
            "\u001b[?1000l\u001b[?1002l\u001b[?1003l\u001b[?1005l\u001b[?1006l\u001b[?1015l";

    private final Terminal terminal;
    private final String handBack;
    private final Attributes usual;
    private List<String> shown = List.of();
    private int shownColumns;
    private boolean closed;

    Window(Terminal terminal) {
        this.terminal = terminal;
        // The screen is cleared first, because a terminal with no second one would keep the last fleet on show.
        handBack = Stream.of(
                        InfoCmp.Capability.clear_screen,
                        InfoCmp.Capability.cursor_normal,
                        InfoCmp.Capability.exit_ca_mode)
                .flatMap(capability -> Stream.ofNullable(terminal.getStringCapability(capability)))
                .map(Curses::tputs)
                .collect(joining());
        usual = terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        // Ctrl-C then comes as a key, and Ctrl-Z cannot leave the terminal half taken over.
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        terminal.puts(InfoCmp.Capability.enter_ca_mode);
        terminal.puts(InfoCmp.Capability.cursor_invisible);
        terminal.trackMouse(Terminal.MouseTracking.Any);
        terminal.flush();
    }

    /** Whether a terminal can be drawn on at any place. */
    static boolean suits(Terminal terminal) {
        return terminal.getStringCapability(InfoCmp.Capability.cursor_address) != null
                && terminal.getSize().getColumns() > 0;
    }

    Board size() {
        Size size = terminal.getSize();
        return new Board(size.getColumns(), size.getRows());
    }

    synchronized void paint(List<String> rows, Board size) {
        if (size.columns() != shownColumns || size.rows() != shown.size()) {
            forget();
        }
        List<String> next = new ArrayList<>();
        for (int row = 0; row < size.rows() && !closed; row++) {
            next.add(row < rows.size() ? rows.get(row) : "");
            if (row >= shown.size() || !shown.get(row).equals(next.get(row))) {
                // The last cell of all is left empty, because writing there makes some terminals scroll.
                AttributedString text = AttributedString.fromAnsi(next.get(row))
                        .columnSubSequence(0, size.columns() - (row == size.rows() - 1 ? 1 : 0));
                terminal.puts(InfoCmp.Capability.cursor_address, row, 0);
                terminal.writer().print(text.toAnsi(256, AttributedCharSequence.ForceMode.None));
                if (text.columnLength() < size.columns()) {
                    terminal.puts(InfoCmp.Capability.clr_eol);
                }
            }
        }
        terminal.flush();
        shown = next;
        shownColumns = size.columns();
    }

    /** The next paint draws every row. */
    synchronized void forget() {
        shown = List.of();
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            try {
                terminal.trackMouse(Terminal.MouseTracking.Off);
                terminal.writer().print(handBack);
                terminal.flush();
                terminal.setAttributes(usual);
            } catch (IllegalStateException | IOError closedByASignal) {
                // JLine has put the settings back, and nothing else.
                System.out.print(MOUSE_OFF + handBack);
                System.out.flush();
            }
        }
    }
}
