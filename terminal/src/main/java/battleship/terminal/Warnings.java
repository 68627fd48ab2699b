package battleship.terminal;

import battleship.console.draw.Display;
import battleship.console.draw.Palette;
import battleship.rules.presentation.Wrecks;
import battleship.rules.words.Message;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Holds warnings back until the page is drawn, so that clearing the screen does not erase them. */
public final class Warnings {
    private final Io io;
    private final Queue<Message> waiting = new ArrayDeque<>();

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
        List<Message> all = List.copyOf(waiting);
        waiting.clear();
        return all;
    }

    /** The display, with the warnings shown before each prompt. */
    public Display before(Display display) {
        return new Display() {
            @Override
            public Wrecks wrecks() {
                return display.wrecks();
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
