package battleship.console.draw;

import static java.util.stream.Collectors.joining;

import battleship.rules.presentation.Wrecks;
import battleship.rules.words.Message;
import java.io.PrintStream;
import java.util.List;

/**
 * A display on a stream of text.
 *
 * @param out a UTF-8 stream
 * @param medium what the stream leads to
 * @param palette whether to use colour
 * @param wrecks finds the sunk ships to draw whole
 */
public record TextDisplay(PrintStream out, Medium medium, Palette palette, Wrecks wrecks) implements Display {
    @Override
    public Style style() {
        return medium.style();
    }

    @Override
    public void clear() {
        out.print(medium.clear);
    }

    @Override
    public void flush() {
        out.flush();
    }

    @Override
    public void wipe() {
        out.print(medium.wipe);
    }

    @Override
    public void print(List<String> lines) {
        out.print(lines.stream().map(line -> line + "\n").collect(joining()));
    }

    @Override
    public void prompt(Message prompt) {
        out.print(String.join("\n", Layout.wrap(prompt)) + medium.afterPrompt);
        out.flush();
    }
}
