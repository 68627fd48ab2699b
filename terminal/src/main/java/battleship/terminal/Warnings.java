package battleship.terminal;

import battleship.console.draw.Display;
import battleship.console.draw.Palette;
import battleship.console.draw.Style;
import battleship.rules.presentation.Wrecks;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;

/** Holds warnings back until the page is drawn, so that clearing the screen does not erase them. */
public final class Warnings {
    private final Io io;
    private final Queue<Message> waiting = new ConcurrentLinkedQueue<>();

    public Warnings(Io io) {
        this.io = io;
    }

    public void add(Message warning) {
        waiting.add(warning);
    }

    public void show() {
        take().forEach(io::complain);
    }

    public List<Message> take() {
        return Stream.generate(waiting::poll).takeWhile(Objects::nonNull).toList();
    }

    /** The display, with the warnings shown before each prompt. */
    public Display before(Display display) {
        return new Display() {
            @Override
            public Wrecks wrecks() {
                return display.wrecks();
            }

            @Override
            public Style style() {
                return display.style();
            }

            @Override
            public Palette palette() {
                return display.palette();
            }

            @Override
            public void clear() {
                display.clear();
            }

            @Override
            public void flush() {
                display.flush();
            }

            @Override
            public void wipe() {
                display.wipe();
            }

            @Override
            public void print(List<String> lines) {
                display.print(lines);
            }

            @Override
            public void prompt(Message prompt) {
                show();
                display.prompt(prompt);
            }
        };
    }
}
