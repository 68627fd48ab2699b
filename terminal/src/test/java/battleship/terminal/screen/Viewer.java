package battleship.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Layout;
import battleship.console.draw.Medium;
import battleship.console.draw.Palette;
import battleship.console.draw.TextDisplay;
import battleship.console.screen.Dialogue;
import battleship.console.screen.Input;
import battleship.console.screen.Screen;
import battleship.rules.presentation.Wrecks;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Holds the real dialogue on the full screen, with keys in and rows out, and no terminal. */
final class Viewer {
    private Viewer() {}

    /** The last screen that was drawn.  */
    static String after(Screen first, String input, ScreenSize size) {
        PageDisplay display = new PageDisplay(
                new TextDisplay(
                        new PrintStream(OutputStream.nullOutputStream()), Medium.PIPE, Palette.PLAIN, Wrecks.UNSOUGHT),
                () -> {});
        Controls controls = new Controls();
        Iterator<Key> keys = Keys.in(input).stream()
                .filter(key -> key.kind() != Key.Kind.NONE)
                .iterator();
        List<String> screens = new ArrayList<>();
        Dialogue.hold(first, display, () -> {
            Optional<Input> event = Optional.empty();
            while (event.isEmpty()) {
                List<String> rows = display.page().rows(size, controls);
                assertThat(rows).hasSizeLessThanOrEqualTo(size.rows());

                screens.add(String.join("\n", rows));
                event = keys.hasNext() ? controls.press(keys.next(), display.page()) : Optional.of(Input.END_OF_INPUT);
            }
            return event.get();
        });
        assertThat(keys).as("keys that nothing read").isExhausted();
        String last = screens.get(screens.size() - 1);
        assertThat(last.lines()).allMatch(row -> Layout.width(row.stripTrailing()) <= size.columns());
        return last;
    }
}
