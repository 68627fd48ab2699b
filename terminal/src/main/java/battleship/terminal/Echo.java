package battleship.terminal;

import battleship.console.draw.Medium;
import java.io.IOException;
import java.util.function.Supplier;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Hides what is typed. The JDK's console cannot, where another thread is already waiting for the line. */
public final class Echo {
    private Echo() {}

    /** On this process's terminal, if it has one. */
    public static <T> T off(Supplier<T> reading) throws IOException {
        if (Medium.detected() == Medium.PIPE) {
            return reading.get();
        }
        // The type is named because JLine leaves the settings of a dumb terminal alone, and that echoes too.
        try (Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .type("ansi")
                .dumb(false)
                .ffm(false)
                .graphemeCluster(false)
                .nativeSignals(false)
                .build()) {
            return off(terminal, reading);
        } catch (IllegalStateException unable) {
            throw new IOException(unable);
        }
    }

    public static <T> T off(Terminal terminal, Supplier<T> reading) {
        Attributes usual = terminal.getAttributes();
        Attributes hidden = new Attributes(usual);
        hidden.setLocalFlag(Attributes.LocalFlag.ECHO, false);
        hidden.setLocalFlag(Attributes.LocalFlag.ECHONL, true);
        terminal.setAttributes(hidden);
        try {
            return reading.get();
        } finally {
            terminal.setAttributes(usual);
        }
    }
}
