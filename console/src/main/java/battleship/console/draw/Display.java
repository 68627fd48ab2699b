package battleship.console.draw;

import java.util.List;

/** Where the dialogue is shown. */
public interface Display {
    Palette palette();

    /** Starts a new page. */
    void clear();

    /** Starts a new page, and leaves no way to scroll back to the old ones. */
    void wipe();

    void print(List<String> lines);

    void prompt(String prompt);

    /** Prints a paragraph, wrapped to the page. */
    default void say(String text) {
        print(Layout.wrap(text));
    }

    default void say(Ink ink, String text) {
        print(palette().paragraph(ink, text));
    }

    default void skipLine() {
        print(List.of(""));
    }
}
