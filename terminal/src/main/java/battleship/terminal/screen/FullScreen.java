package battleship.terminal.screen;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.console.draw.Display;
import battleship.console.screen.Command;
import battleship.console.screen.Input;
import battleship.rules.words.Message;
import battleship.terminal.Echo;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The same dialogue as the line-by-line game, on the whole terminal: it paints the page, and turns keys into inputs. It
 * holds no rule and decides nothing about what comes next.
 */
public final class FullScreen implements Supplier<Input>, AutoCloseable {
    private final Terminal terminal;
    private final KeyReader keys;
    private final PageDisplay display;
    private final Supplier<Input> typedLines;
    private final Surroundings surroundings;
    private final Controls controls = new Controls();
    private volatile @Nullable Window window;
    private boolean wantsOdds;

    /** What the full screen needs from the program around it. */
    public interface Surroundings {
        /** Takes in any news of an online game, and says whether there was some. */
        boolean catchUp();

        List<Message> takeWarnings();

        /** Inputs from lines of text, for when the dialogue leaves the full screen. */
        Supplier<Input> keyboard(InputStream in);
    }

    private FullScreen(Terminal terminal, Display lines, Surroundings surroundings) {
        this.terminal = terminal;
        display = new PageDisplay(lines, this::close);
        this.surroundings = surroundings;
        keys = new KeyReader(terminal.reader());
        typedLines = surroundings.keyboard(terminal.input());
    }

    /** Nothing, where the terminal cannot do it. */
    public static Optional<FullScreen> open(Display lines, Surroundings surroundings) {
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .dumb(false)
                    .ffm(false)
                    .graphemeCluster(false)
                    .nativeSignals(false)
                    .encoding(UTF_8)
                    // From JDK 19 these would follow the locale, whatever the encoding above.
                    .stdinEncoding(UTF_8)
                    .stdoutEncoding(UTF_8)
                    .stderrEncoding(UTF_8)
                    .build();
            if (Window.suits(terminal)) {
                return Optional.of(new FullScreen(terminal, lines, surroundings));
            }
            terminal.close();
            return Optional.empty();
        } catch (IOException | IllegalStateException unable) {
            return Optional.empty();
        }
    }

    public Display display() {
        return display;
    }

    @Override
    public Input get() {
        if (display.isLineByLine()) {
            return typedLines.get();
        }
        Page page = display.page();
        if (wantsOdds && !page.askedForOdds && page.aiming().isPresent()) {
            page.askedForOdds = true;
            return Input.command(Command.HINT);
        }
        // A hint that was refused is not asked for again.
        wantsOdds &= page.hasOdds || !page.askedForOdds;
        surroundings.takeWarnings().forEach(display::say);
        try {
            return awaitInput(page, window());
        } catch (IOError hungUp) {
            return Input.END_OF_INPUT;
        }
    }

    /** Asks in place of the page, which then comes back. Esc gives up. */
    public Optional<String> askForPassword(Message why) {
        if (display.isLineByLine()) {
            return Echo.off(terminal, () -> {
                display.say(why);
                display.prompt(Message.of("connection.password-prompt"));
                return typedLines.get().line();
            });
        }
        try {
            Optional<String> typed = new PasswordField(why).fillIn(window(), keys);
            ScreenSize size = window().size();
            window().paint(display.page().rows(size, controls), size);
            return typed;
        } catch (IOError hungUp) {
            return Optional.empty();
        }
    }

    /** Gives the terminal back as it was. Any thread may do so, at any time. */
    @Override
    public void close() {
        Window open = window;
        if (open != null) {
            open.close();
        }
    }

    private Window window() {
        Window open = window == null ? new Window(terminal) : window;
        window = open;
        return open;
    }

    private Input awaitInput(Page page, Window open) {
        ScreenSize size = new ScreenSize(0, 0);
        List<List<Message>> live = List.of();
        for (Key key = Key.of(Key.Kind.REDRAW); ; key = keys.next()) {
            boolean fits = size.columns() >= Page.SMALLEST.columns() && size.rows() >= Page.SMALLEST.rows();
            if (key.kind() == Key.Kind.INTERRUPT || key.kind() == Key.Kind.END_OF_INPUT) {
                return Input.END_OF_INPUT;
            }
            Optional<Input> input = fits && key.kind() != Key.Kind.NONE && key.kind() != Key.Kind.REDRAW
                    ? press(key, page)
                    : Optional.empty();
            if (input.isPresent()) {
                return input.get();
            }
            if (surroundings.catchUp() || (key.kind() == Key.Kind.NONE && page.widget.isBusy() && !page.isCovered())) {
                return Input.CHANGE;
            }
            if (key.kind() == Key.Kind.REDRAW && size.columns() > 0) {
                open.forget();
            }
            if (key.kind() != Key.Kind.NONE
                    || !open.size().equals(size)
                    || !page.live().equals(live)) {
                size = open.size();
                live = page.live();
                open.paint(page.rows(size, controls), size);
            }
        }
    }

    private Optional<Input> press(Key key, Page page) {
        if (key.kind() == Key.Kind.HOVER) {
            return page.isCovered() ? Optional.empty() : controls.press(key, page);
        }
        boolean wasCovered = page.isCovered();
        page.answers.clear();
        if (wasCovered) {
            return Optional.empty();
        }
        if (key.is("/") && controls.isIdle() && page.aiming().isPresent()) {
            wantsOdds = !page.hasOdds;
            page.askedForOdds = wantsOdds;
            page.hasOdds = false;
            page.aiming().get().advise(Optional.empty());
            return wantsOdds ? Optional.of(Input.command(Command.HINT)) : Optional.empty();
        }
        return controls.press(key, page);
    }
}
