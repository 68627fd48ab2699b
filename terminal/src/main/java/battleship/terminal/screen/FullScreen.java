package battleship.terminal.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import battleship.console.draw.Boards;
import battleship.console.draw.Display;
import battleship.console.draw.News;
import battleship.console.draw.Palette;
import battleship.console.screen.Event;
import battleship.rules.Board;
import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.placing.Dock;
import battleship.rules.port.Hint;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Shows the same dialogue as the line-by-line game, on the whole terminal. It is both the dialogue's display and its
 * source of events, so it holds no rule and decides nothing about what comes next.
 */
public final class FullScreen implements Display, Supplier<Event>, AutoCloseable {
    private final Terminal terminal;
    private final KeyReader keys;
    private final Display lines;
    private final Supplier<Event> typedLines;
    private final Surroundings surroundings;
    private final Controls controls = new Controls();
    private final PlacingWidget placing;
    private volatile @Nullable Window window;
    private @Nullable BattleWidget battle;
    private Page page;
    private boolean isLineByLine;
    private boolean wantsOdds;
    private boolean askedForOdds;
    private boolean hasOdds;

    /** What the full screen needs from the program around it. */
    public interface Surroundings {
        /** Takes in any news of an online game, and says whether there was some. */
        boolean catchUp();

        List<String> takeWarnings();

        /** Events from lines of text, for when the dialogue leaves the full screen. */
        Supplier<Event> keyboard(InputStream in);
    }

    private FullScreen(Terminal terminal, Display lines, Surroundings surroundings) {
        this.terminal = terminal;
        this.lines = lines;
        this.surroundings = surroundings;
        keys = new KeyReader(terminal.reader());
        typedLines = surroundings.keyboard(terminal.input());
        page = new Page(lines.palette());
        placing = new PlacingWidget(lines.palette());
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

    @Override
    public Event get() {
        if (isLineByLine) {
            return typedLines.get();
        }
        if (wantsOdds && !askedForOdds && aiming().isPresent()) {
            askedForOdds = true;
            return Event.typed("hint");
        }
        // A hint that was refused is not asked for again.
        wantsOdds &= hasOdds || !askedForOdds;
        surroundings.takeWarnings().forEach(this::say);
        Window open = window == null ? new Window(terminal) : window;
        window = open;
        try {
            return awaitEvent(open);
        } catch (IOError hungUp) {
            return Event.END_OF_INPUT;
        }
    }

    @Override
    public Palette palette() {
        return lines.palette();
    }

    @Override
    public void clear() {
        either(lines::clear, () -> {
            page = new Page(palette());
            askedForOdds = false;
            hasOdds = false;
        });
    }

    @Override
    public void wipe() {
        either(lines::wipe, this::clear);
    }

    @Override
    public void print(List<String> text) {
        either(() -> lines.print(text), () -> page.add(text));
    }

    @Override
    public void prompt(String prompt) {
        either(() -> lines.prompt(prompt), () -> page.prompt = prompt);
    }

    @Override
    public void tip(String text) {
        either(() -> lines.tip(text), () -> {});
    }

    @Override
    public void heading(String text) {
        either(() -> lines.heading(text), () -> page.heading = text);
    }

    @Override
    public void menu(String title, List<String> choices) {
        page.heading = title;
        page.widget = new MenuWidget(choices, palette());
    }

    @Override
    public void boards(View view) {
        either(() -> lines.boards(view), () -> {
            battle = (battle == null ? new BattleWidget(view, palette()) : battle).showing(view);
            page.widget = battle;
            page.log = Stream.concat(
                            Stream.of(new Boards(view, palette()).legend()),
                            new News(view, palette()).since(view.version() - 60).stream())
                    .toList();
        });
    }

    @Override
    public void news(View view, int move) {
        either(() -> lines.news(view, move), () -> {});
    }

    @Override
    public void notices(Supplier<List<String>> notices) {
        either(() -> lines.notices(notices), () -> page.notices = notices);
    }

    @Override
    public void dock(Dock dock) {
        page.widget = placing.showing(dock);
    }

    @Override
    public void aim(Seat shooter) {
        requireNonNull(battle).aim(shooter);
    }

    @Override
    public void hint(Hint hint, View view) {
        either(() -> lines.hint(hint, view), () -> {
            hasOdds = true;
            requireNonNull(battle).advise(Optional.of(hint));
        });
    }

    @Override
    public void lineByLine() {
        isLineByLine = true;
        close();
    }

    /** Gives the terminal back as it was. Any thread may do so, at any time. */
    @Override
    public void close() {
        Window open = window;
        if (open != null) {
            open.close();
        }
    }

    private Event awaitEvent(Window open) {
        Board size = new Board(0, 0);
        List<String> notices = List.of();
        for (Key key = Key.of(Key.Kind.REDRAW); ; key = keys.next()) {
            boolean fits = size.columns() >= Page.SMALLEST.columns() && size.rows() >= Page.SMALLEST.rows();
            if (key.kind() == Key.Kind.INTERRUPT || key.kind() == Key.Kind.END_OF_INPUT) {
                return Event.END_OF_INPUT;
            }
            Optional<String> line = fits && key.kind() != Key.Kind.NONE && key.kind() != Key.Kind.REDRAW
                    ? press(key)
                    : Optional.empty();
            if (line.isPresent()) {
                return Event.typed(line.get());
            }
            if (surroundings.catchUp()) {
                return Event.CHANGE;
            }
            if (key.kind() == Key.Kind.REDRAW && size.columns() > 0) {
                open.forget();
            }
            if (key.kind() != Key.Kind.NONE
                    || !open.size().equals(size)
                    || !page.notices.get().equals(notices)) {
                size = open.size();
                notices = page.notices.get();
                open.paint(page.rows(size, controls.typed()), size);
            }
        }
    }

    private Optional<String> press(Key key) {
        if (key.kind() == Key.Kind.HOVER) {
            return page.isCovered() ? Optional.empty() : controls.press(key, page.widget);
        }
        boolean wasCovered = page.isCovered();
        page.answers.clear();
        if (wasCovered) {
            return Optional.empty();
        }
        if (key.is("/") && controls.typed().isEmpty() && aiming().isPresent()) {
            wantsOdds = !hasOdds;
            askedForOdds = wantsOdds;
            hasOdds = false;
            aiming().get().advise(Optional.empty());
            return wantsOdds ? Optional.of("hint") : Optional.empty();
        }
        return controls.press(key, page.widget);
    }

    private Optional<BattleWidget> aiming() {
        return page.widget instanceof BattleWidget widget && widget.isAiming() ? Optional.of(widget) : Optional.empty();
    }

    private void either(Runnable lineByLine, Runnable fullScreen) {
        (isLineByLine ? lineByLine : fullScreen).run();
    }
}
