package battleship.terminal.screen;

import battleship.console.screen.Command;
import battleship.console.screen.Event;
import battleship.rules.words.Message;
import java.util.Optional;

/** Turns keys into events. Whatever can be typed line by line can be typed here too. */
final class Controls {
    private static final int LONGEST_LINE = 2000;

    private String typed = "";

    /** A letter that was taken as a key, in case it turns out to begin a word: r turns a ship, and starts random. */
    private String firstLetter = "";

    private boolean leaving;

    String typed() {
        return typed;
    }

    /** What is being asked in place of the page's own prompt. */
    Optional<Message> question() {
        return leaving ? Optional.of(Message.of("keys.quit")) : Optional.empty();
    }

    Optional<Event> press(Key key, Widget widget) {
        if (leaving) {
            leaving = key.kind() == Key.Kind.HOVER;
            return key.kind() == Key.Kind.ENTER
                    ? Optional.of(Event.command(Command.QUIT))
                    : key.is("r") ? Optional.of(Event.command(Command.RESIGN)) : Optional.empty();
        }
        if (key.kind() == Key.Kind.ESCAPE) {
            leaving = typed.isEmpty();
            typed = "";
            return Optional.empty();
        }
        return typed.isEmpty() ? pressAfresh(key, widget) : pressWhileTyping(key, widget);
    }

    private Optional<Event> pressAfresh(Key key, Widget widget) {
        String before = firstLetter;
        firstLetter = key.is("r") && widget.takes(key) ? key.text() : key.kind() == Key.Kind.HOVER ? before : "";
        if (key.is("?")) {
            return Optional.of(Event.command(Command.HELP));
        }
        if (key.kind() != Key.Kind.CHARACTER || widget.takes(key)) {
            return widget.press(key);
        }
        if (!key.is(" ")) {
            type(before + key.text(), widget);
        }
        return Optional.empty();
    }

    private Optional<Event> pressWhileTyping(Key key, Widget widget) {
        String line = typed;
        if (key.kind() == Key.Kind.ENTER) {
            typed = "";
            return widget.follows(line) ? widget.endTyping(key) : Optional.of(Event.typed(line));
        }
        if (key.is(" ") && widget.takes(key) && widget.follows(line)) {
            typed = "";
            return widget.press(key);
        }
        if (key.kind() == Key.Kind.CHARACTER) {
            type(line.length() < LONGEST_LINE ? line + key.text() : line, widget);
        } else if (key.kind() == Key.Kind.BACKSPACE) {
            type(line.substring(0, line.offsetByCodePoints(line.length(), -1)), widget);
        } else if (key.kind() != Key.Kind.HOVER) {
            typed = "";
            return widget.press(key);
        }
        return Optional.empty();
    }

    private void type(String line, Widget widget) {
        typed = line;
        widget.follows(line);
    }
}
