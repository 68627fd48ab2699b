package battleship.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class KeyReaderTest {
    private static List<Key.Kind> kinds(String input) {
        return Keys.in(input).stream().map(Key::kind).toList();
    }

    /** As JLine writes a report on Windows: 0 is the left button down, 1 the right, and 3 none. */
    private static String windows(int button, int column, int row) {
        return "\u001b[M" + (char) (' ' + button) + (char) ('!' + column) + (char) ('!' + row);
    }

    @Test
    void keysAreNamedInBothCursorModes() {
        assertThat(kinds("\u001b[A\u001bOB\u001b[C\u001bOD\t\u001b[Z\r\n\u007f\b\f\u0003\u001b"))
                .containsExactly(
                        Key.Kind.UP,
                        Key.Kind.DOWN,
                        Key.Kind.RIGHT,
                        Key.Kind.LEFT,
                        Key.Kind.TAB,
                        Key.Kind.BACK_TAB,
                        Key.Kind.ENTER,
                        Key.Kind.ENTER,
                        Key.Kind.BACKSPACE,
                        Key.Kind.BACKSPACE,
                        Key.Kind.REDRAW,
                        Key.Kind.INTERRUPT,
                        Key.Kind.ESCAPE);
    }

    @Test
    void charactersComeWhole() {
        assertThat(Keys.in("cＥ🚢")).extracting(Key::text).containsExactly("c", "Ｅ", "🚢");
    }

    @Test
    void noPartOfAnUnknownOrBrokenSequenceIsTyping() {
        assertThat(
                        kinds(
                                "\u001b[15~\u001bOP\u001b[200~\u001b[?1;2c\u001b[99999999999999u\u0000\u009b\u001b[<0;5M\u001b[M "))
                .hasSize(9)
                .containsOnly(Key.Kind.NONE);
    }

    @Test
    void aDragIsOneClick() {
        assertThat(Keys.in("\u001b[<0;5;4M\u001b[<32;8;4M\u001b[<0;8;4m\u001b[<35;9;4M\u001b[<2;9;4M"))
                .containsExactly(
                        new Key(Key.Kind.CLICK, "", 4, 3),
                        new Key(Key.Kind.HOVER, "", 7, 3),
                        new Key(Key.Kind.NONE, "", 7, 3),
                        new Key(Key.Kind.HOVER, "", 8, 3),
                        new Key(Key.Kind.RIGHT_CLICK, "", 8, 3));
    }

    @Test
    void aDragFromOutsideAModifiedClickAndASidewaysWheelAreNoClicks() {
        assertThat(kinds("\u001b[<32;8;4M\u001b[<16;8;4M\u001b[<66;8;4M"))
                .containsExactly(Key.Kind.HOVER, Key.Kind.NONE, Key.Kind.NONE);
    }

    @Test
    void onWindowsADragIsOneClickEvenIfTheWheelTurns() {
        assertThat(kinds(windows(3, 3, 3)
                        + windows(0, 4, 3)
                        + windows(0, 7, 3)
                        + windows(65, 7, 3)
                        + windows(0, 10, 3)
                        + windows(3, 10, 3)
                        + windows(0, 10, 3)
                        + windows(3, 10, 3)
                        + windows(1, 10, 3)
                        + windows(1, 11, 3)))
                .containsExactly(
                        Key.Kind.HOVER,
                        Key.Kind.CLICK,
                        Key.Kind.HOVER,
                        Key.Kind.DOWN,
                        Key.Kind.HOVER,
                        Key.Kind.NONE,
                        Key.Kind.CLICK,
                        Key.Kind.NONE,
                        Key.Kind.RIGHT_CLICK,
                        Key.Kind.HOVER);
    }

    @Test
    void onWindowsAClickFarToTheRightIsOnNoBoard() {
        assertThat(Keys.in(windows(0, 159, 3)).get(0).column())
                .isGreaterThan(Viewport.MARGIN + 26 * Viewport.CELL_WIDTH);
    }
}
