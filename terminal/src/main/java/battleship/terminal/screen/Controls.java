package battleship.terminal.screen;

import battleship.console.screen.Command;
import battleship.console.screen.Input;
import battleship.rules.words.Message;
import java.util.Map;
import java.util.Optional;

/** Turns keys into inputs. Whatever can be typed line by line can be typed here too. */
final class Controls {

    private static final Map<String, Key.Kind> MOVES =
            Map.of("h", Key.Kind.LEFT, "j", Key.Kind.DOWN, "k", Key.Kind.UP, "l", Key.Kind.RIGHT);

    private final Typing typing = new Typing();
    private boolean leaving;
    private boolean showsKeys;
    private int newsPage;

    String typed() {
        return typing.line();
    }

    /** What is being asked in place of the page's own prompt. */
    Optional<Message> question() {
        return leaving ? Optional.of(Message.of("keys.quit")) : Optional.empty();
    }

    boolean showsKeys() {
        return showsKeys;
    }

    /** Which page of the news has the screen, counting back from 1, or 0 for none. */
    int newsPage(int pages) {
        newsPage = Math.min(newsPage, pages);
        return newsPage;
    }

    /** Whether the next key goes to the page itself. */
    boolean isIdle() {
        return !leaving && !showsKeys && newsPage == 0 && typed().isEmpty();
    }

    Optional<Input> press(Key key, Page page) {
        boolean wasTyping = !typed().isEmpty();
        Optional<Input> input = take(key, page);
        if (wasTyping && typed().isEmpty()) {
            page.widget.follows("");
        }
        return input;
    }

    private Optional<Input> take(Key key, Page page) {
        boolean hovers = key.kind() == Key.Kind.HOVER;
        if (leaving) {
            leaving = hovers;
            return key.kind() == Key.Kind.ENTER
                    ? Optional.of(Input.command(Command.QUIT))
                    : key.is("r") ? Optional.of(Input.command(Command.RESIGN)) : Optional.empty();
        }
        if (key.kind() == Key.Kind.PAGE_UP || key.kind() == Key.Kind.PAGE_DOWN) {
            newsPage = Math.max(0, newsPage + (key.kind() == Key.Kind.PAGE_UP ? 1 : -1));
            showsKeys = false;
            return Optional.empty();
        }
        if (showsKeys || newsPage > 0) {
            showsKeys &= hovers;
            newsPage = hovers ? newsPage : 0;
            return Optional.empty();
        }
        if (key.kind() == Key.Kind.ESCAPE
                && typed().isEmpty()
                && page.widget.cancelling().isPresent()) {
            page.widget.cancelling().get().run();
            return Optional.empty();
        }
        if (key.kind() == Key.Kind.ESCAPE) {
            Optional<Command> escape = page.escape().filter(command -> typed().isEmpty());
            leaving = escape.isEmpty() && typed().isEmpty();
            typing.clear();
            return escape.map(Input::command);
        }
        return typed().isEmpty() ? pressAfresh(key, page.widget) : pressWhileTyping(key, page.widget);
    }

    private Optional<Input> pressAfresh(Key key, Widget widget) {
        if (key.is("?")) {
            showsKeys = true;
            return Optional.empty();
        }
        Key.Kind move = MOVES.get(key.text());
        if (move != null && !widget.isCellLetter(key.text())) {
            typing.clearAfter(key.text());
            return widget.press(Key.of(move));
        }
        if (key.kind() != Key.Kind.CHARACTER || widget.takes(key)) {
            if (key.kind() != Key.Kind.HOVER) {
                typing.clearAfter(key.is("r") ? key.text() : "");
            }
            return widget.press(key);
        }
        if (!key.is(" ")) {
            typing.add(key.text(), widget);
            widget.follows(typed());
        }
        return Optional.empty();
    }

    private Optional<Input> pressWhileTyping(Key key, Widget widget) {
        String line = typed();
        if (key.kind() == Key.Kind.ENTER) {
            typing.clear();
            return widget.follows(line) ? widget.endTyping(key) : Optional.of(Input.typed(line));
        }
        if (key.is(" ") && widget.takes(key) && widget.follows(line)) {
            typing.clear();
            return widget.press(key);
        }
        if (key.kind() == Key.Kind.CHARACTER) {
            typing.add(key.text(), widget);
            widget.follows(typed());
        } else if (key.kind() == Key.Kind.BACKSPACE) {
            typing.erase();
            widget.follows(typed());
        } else if (key.kind() != Key.Kind.HOVER) {
            typing.clear();
            return widget.press(key);
        }
        return Optional.empty();
    }
}
