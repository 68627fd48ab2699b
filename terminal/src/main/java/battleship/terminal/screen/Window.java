package battleship.terminal.screen;

import static java.util.stream.Collectors.joining;

import java.io.IOError;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Curses;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp;

/** The terminal, taken over until this is closed. JLine repaints only what changes. */
final class Window implements AutoCloseable {
    private static final String MOUSE_OFF =
            "\u001b[?1000l\u001b[?1002l\u001b[?1003l\u001b[?1005l\u001b[?1006l\u001b[?1015l";

    private final Terminal terminal;
    private final String handBack;
    private final Attributes usual;
    private final Display display;
    private boolean closed;

    Window(Terminal terminal) {
        this.terminal = terminal;
        display = new Display(terminal, true);
        // Some terminals keep the rows that scroll away, and a fleet may be on them.
        display.setScrollOptimization(false);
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

    ScreenSize size() {
        Size size = terminal.getSize();
        return new ScreenSize(size.getColumns(), size.getRows());
    }

    synchronized void paint(List<String> rows, ScreenSize size) {
        if (closed) {
            return;
        }
        if (size.columns() != display.getColumns() || size.rows() != display.getRows()) {
            display.resize(Size.of(size.columns(), size.rows()));
            forget();
        }
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < size.rows(); row++) {
            AttributedString text = AttributedString.fromAnsi(row < rows.size() ? rows.get(row) : "");
            // The last cell of all is left empty, because writing there makes some terminals scroll.
            lines.add(
                    row == size.rows() - 1
                            ? text.columnSubSequence(0, size.columns() - 1)
                            : AttributedString.join(
                                    AttributedString.EMPTY,
                                    text.columnSubSequence(0, size.columns()),
                                    AttributedString.NEWLINE));
        }
        display.update(lines, 0);
    }

    /** The next paint draws everything. */
    synchronized void forget() {
        display.clear();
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
