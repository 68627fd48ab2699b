package battleship.terminal.screen;

import battleship.rules.Board;
import java.util.List;
import java.util.Optional;

/** The upper part of the screen. It turns keys into the line that a player would otherwise type. */
interface Widget {
    /** For a page that only has words. */
    Widget NONE = size -> List.of();

    /** At most so many columns and rows, starting on the screen's second row. */
    List<String> draw(Board size);

    /** The line, once a key completes one. */
    default Optional<String> press(Key key) {
        return key.kind() == Key.Kind.ENTER ? Optional.of("") : Optional.empty();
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
    default Optional<String> endTyping(Key enter) {
        return press(enter);
    }

    /** What the widget has to say about its state. */
    default List<String> remarks() {
        return List.of();
    }

    default String keys() {
        return "Enter go on";
    }
}
