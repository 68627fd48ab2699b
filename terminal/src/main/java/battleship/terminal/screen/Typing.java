package battleship.terminal.screen;

import battleship.console.screen.Command;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The line that is being typed. A letter that was taken as a key still begins a word: r turns a ship, and starts random. */
final class Typing {

    private static final int LONGEST_LINE = 2000;

    private String line = "";
    private String keyLetter = "";

    String line() {
        return line;
    }

    void clear() {
        clearAfter("");
    }

    /** Starts afresh after a letter that was taken as a key. */
    void clearAfter(String letter) {
        line = "";
        keyLetter = letter;
    }

    void add(String character, Widget widget) {
        if (line.length() >= LONGEST_LINE) {
            return;
        }
        line = (line.isEmpty() ? keyLetter : line) + character;
        String key = Text.key(line);
        List<String> words = words(widget);
        if (words.stream().noneMatch(word -> word.startsWith(key))) {
            line = words.stream().anyMatch(word -> key.startsWith(word + " "))
                    ? line
                    : line.substring(keyLetter.length());
            keyLetter = "";
        }
    }

    void erase() {
        line = line.substring(0, line.offsetByCodePoints(line.length(), -1));
        keyLetter = "";
    }

    private static List<String> words(Widget widget) {
        Stream<String> others = Stream.of(
                        Message.of("typed.pencil"),
                        Message.of("typed.say"),
                        Message.of("typed.mute"),
                        Message.of("typed.report"))
                .flatMap(word -> Language.spellings(word).stream());
        return Stream.of(Arrays.stream(Command.values()).flatMap(Command::words), others, widget.words().stream())
                .flatMap(words -> words)
                .toList();
    }
}
