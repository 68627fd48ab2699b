package battleship.terminal.screen;

import battleship.console.screen.Command;
import battleship.console.screen.Input;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;

/** The upper part of the screen. It turns keys into inputs. */
interface Widget {
    /** For a page that only has words. */
    Widget NONE = size -> List.of();

    /** At most so many columns and rows, starting on the screen's second row. */
    List<String> draw(ScreenSize size);

    /** The rows to keep below it for the log and for messages. */
    default int leastTextRows() {
        return 5;
    }

    /** The input, once a key completes one. Enter alone is an empty line. */
    default Optional<Input> press(Key key) {
        return key.kind() == Key.Kind.ENTER ? Optional.of(Input.typed("")) : Optional.empty();
    }

    /** Whether a character is one of its keys, when nothing has been typed. */
    default boolean takes(Key key) {
        return false;
    }

    /** Hears what is being typed, and says whether that is all taken up in the cursor. */
    default boolean follows(String typed) {
        return false;
    }

    /** Enter, after something typed that the cursor has followed. */
    default Optional<Input> endTyping(Key enter) {
        return press(enter);
    }

    /** What the widget has to say about its state. */
    default List<Message> remarks() {
        return List.of();
    }

    /** Whether a letter could be the first of a cell, and so cannot be a key. */
    default boolean isCellLetter(String letter) {
        return false;
    }

    /** The names that can be typed here beside the commands, as {@linkplain Text#key keys}. */
    default List<String> words() {
        return List.of();
    }

    /** What Esc does first, where something has been begun. */
    default Optional<Runnable> cancelling() {
        return Optional.empty();
    }

    /** Whether it has work to go on with while no key is pressed. */
    default boolean isBusy() {
        return false;
    }

    /** What Esc does, where it does not ask to quit. */
    default Optional<Command> escape() {
        return Optional.empty();
    }

    /** For the foot of the screen, the most needed first. */
    default List<Message> keys() {
        return List.of(Message.of("keys.go-on"));
    }

    /** A line for each of its keys. */
    default List<Message> keyHelp() {
        return List.of();
    }
}
