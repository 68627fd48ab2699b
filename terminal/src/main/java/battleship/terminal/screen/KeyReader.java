package battleship.terminal.screen;

import java.io.IOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.NonBlockingReader;

/** Reads keys. An escape sequence that it does not know is dropped whole, so that none is taken for typing. */
final class KeyReader {
    private static final int MOMENT_MILLIS = 40;
    private static final int ESCAPE = 27;
    private static final int LONGEST_SEQUENCE = 32;
    private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,4});(\\d{1,4})M");

    /** The bit of a mouse report that says it moved. */
    private static final int MOTION = 32;

    private static final Map<Integer, Key.Kind> CONTROLS = Map.of(
            13,
            Key.Kind.ENTER,
            10,
            Key.Kind.ENTER,
            9,
            Key.Kind.TAB,
            127,
            Key.Kind.BACKSPACE,
            8,
            Key.Kind.BACKSPACE,
            3,
            Key.Kind.INTERRUPT,
            4,
            Key.Kind.END_OF_INPUT,
            12,
            Key.Kind.REDRAW,
            NonBlockingReader.EOF,
            Key.Kind.END_OF_INPUT);

    private static final Map<String, Key.Kind> SEQUENCES = Map.of(
            "A", Key.Kind.UP, "B", Key.Kind.DOWN, "C", Key.Kind.RIGHT, "D", Key.Kind.LEFT, "Z", Key.Kind.BACK_TAB);

    private final NonBlockingReader in;

    KeyReader(NonBlockingReader in) {
        this.in = in;
    }

    /** Waits only a moment. */
    Key next() {
        try {
            int first = in.read(MOMENT_MILLIS);
            if (first == ESCAPE) {
                return escaped();
            }
            if (first < ' ' || Character.isISOControl(first)) {
                return Key.of(CONTROLS.getOrDefault(first, Key.Kind.NONE));
            }
            String text = String.valueOf((char) first)
                    + (Character.isHighSurrogate((char) first) ? String.valueOf((char) in.read(MOMENT_MILLIS)) : "");
            return new Key(Key.Kind.CHARACTER, text, 0, 0);
        } catch (IOException gone) {
            return Key.of(Key.Kind.END_OF_INPUT);
        }
    }

    private Key escaped() throws IOException {
        int second = in.peek(MOMENT_MILLIS);
        if (second != '[' && second != 'O') {
            return Key.of(Key.Kind.ESCAPE);
        }
        in.read();
        StringBuilder sequence = new StringBuilder();
        for (int next = 0; next >= 0 && next < '@' && sequence.length() < LONGEST_SEQUENCE; ) {
            next = in.read(MOMENT_MILLIS);
            sequence.append((char) next);
        }
        Matcher mouse = MOUSE.matcher(sequence);
        if (mouse.matches()) {
            return mouse(
                    Integer.parseInt(mouse.group(1)),
                    Integer.parseInt(mouse.group(2)),
                    Integer.parseInt(mouse.group(3)));
        }
        if (second == '[' && sequence.toString().equals("M")) {
            return mouse(in.read(MOMENT_MILLIS) - ' ', in.read(MOMENT_MILLIS) - ' ', in.read(MOMENT_MILLIS) - ' ');
        }
        return Key.of(SEQUENCES.getOrDefault(sequence.toString(), Key.Kind.NONE));
    }

    private static Key mouse(int button, int column, int row) {
        Key.Kind kind = switch (button) {
            case 0 -> Key.Kind.CLICK;
            case 2 -> Key.Kind.RIGHT_CLICK;
            case 64 -> Key.Kind.UP;
            case 65 -> Key.Kind.DOWN;
            default -> (button & MOTION) != 0 ? Key.Kind.HOVER : Key.Kind.NONE;
        };
        return new Key(kind, "", column - 1, row - 1);
    }
}
