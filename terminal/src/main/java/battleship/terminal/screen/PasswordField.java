package battleship.terminal.screen;

import battleship.console.draw.Layout;
import battleship.rules.words.Message;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** A page that asks for a password. Every character is taken as it is, and shown as a star. */
final class PasswordField {
    private static final int LONGEST = 2000;

    private final Message why;
    private final Deque<String> typed = new ArrayDeque<>();

    PasswordField(Message why) {
        this.why = why;
    }

    Optional<String> fillIn(Window window, KeyReader keys) {
        while (true) {
            ScreenSize size = window.size();
            window.paint(rows(Math.max(2, size.columns() - 1)), size);
            Key key = keys.next();
            switch (key.kind()) {
                case ENTER -> {
                    // An Enter that was meant for the game must not end it.
                    if (!typed.isEmpty()) {
                        return Optional.of(String.join("", typed));
                    }
                }
                case ESCAPE, INTERRUPT, END_OF_INPUT -> {
                    return Optional.empty();
                }
                case BACKSPACE -> typed.pollLast();
                case CHARACTER -> {
                    if (typed.size() < LONGEST) {
                        typed.add(key.text());
                    }
                }
                default -> {}
            }
        }
    }

    private List<String> rows(int width) {
        List<String> rows = new ArrayList<>(Layout.wrap(why, width));
        rows.add("");
        rows.add(Message.of("connection.password-prompt").text() + " " + "*".repeat(typed.size()) + "_");
        rows.add("");
        rows.add(Message.of("keys.escape-quit").text());
        return rows;
    }
}
