package battleship.terminal.screen;

import java.io.IOException;
import java.util.EnumSet;
import java.util.PrimitiveIterator;
import org.jline.terminal.KeyEvent;
import org.jline.terminal.KeyParser;
import org.jline.terminal.MouseEvent;
import org.jline.terminal.impl.MouseSupport;
import org.jline.utils.NonBlockingReader;

/**
 * Cuts the input into keys and reports of the mouse, for JLine to name. JLine's own BindingReader would take an escape
 * sequence that it does not know for typing, and would wait for the rest of one that was cut short.
 */
final class KeyReader {
    private static final int MOMENT_MILLIS = 40;
    private static final int ESCAPE = 27;
    private static final int DELETE = 127;
    private static final int LONGEST_SEQUENCE = 32;

    /** The bit of a mouse report that says it moved. JLine neither reads it nor, on Windows, sets it. */
    private static final int MOTION = 32;

    private static final int WHEEL_DOWN = 65;

    private final NonBlockingReader in;
    private MouseEvent lastMouse = new MouseEvent(
            MouseEvent.Type.Moved, MouseEvent.Button.NoButton, EnumSet.noneOf(MouseEvent.Modifier.class), 0, 0);

    KeyReader(NonBlockingReader in) {
        this.in = in;
    }

    /** Waits only a moment. */
    Key next() {
        try {
            int first = in.read(MOMENT_MILLIS);
            if (first < 0) {
                return Key.of(first == NonBlockingReader.EOF ? Key.Kind.END_OF_INPUT : Key.Kind.NONE);
            }
            if (first == ESCAPE) {
                return escaped();
            }
            if (Character.isISOControl(first)) {
                return named(first == DELETE ? "\b" : Character.toString(first));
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
        StringBuilder read = new StringBuilder();
        for (int next = 0; next >= 0 && next < '@' && read.length() < LONGEST_SEQUENCE; ) {
            next = in.read(MOMENT_MILLIS);
            read.append((char) next);
        }
        String sequence = read.toString();
        if (sequence.matches("<\\d{1,3};\\d{1,4};\\d{1,4}[Mm]")) {
            int button = Integer.parseInt(sequence.substring(1, sequence.indexOf(';')));
            return mouse(decode(sequence), button);
        }
        if (second == '[' && sequence.equals("M")) {
            return oldMouse();
        }
        // Terminals send End in three ways, and JLine knows one.
        return sequence.matches("F|[48]~") ? Key.of(Key.Kind.END) : named("\u001b[" + sequence);
    }

    private static Key named(String sequence) {
        KeyEvent key = KeyParser.parse(sequence);
        return Key.of(
                switch (key.getType()) {
                    case Arrow ->
                        switch (key.getArrow()) {
                            case Up -> Key.Kind.UP;
                            case Down -> Key.Kind.DOWN;
                            case Left -> Key.Kind.LEFT;
                            case Right -> Key.Kind.RIGHT;
                        };
                    case Special ->
                        switch (key.getSpecial()) {
                            case Enter -> Key.Kind.ENTER;
                            case PageUp -> Key.Kind.PAGE_UP;
                            case PageDown -> Key.Kind.PAGE_DOWN;
                            case Backspace -> Key.Kind.BACKSPACE;
                            case Tab -> key.hasModifier(KeyEvent.Modifier.Shift) ? Key.Kind.BACK_TAB : Key.Kind.TAB;
                            default -> Key.Kind.NONE;
                        };
                    case Character ->
                        switch (key.hasModifier(KeyEvent.Modifier.Control) ? key.getCharacter() : ' ') {
                            case 'c' -> Key.Kind.INTERRUPT;
                            case 'd' -> Key.Kind.END_OF_INPUT;
                            case 'l' -> Key.Kind.REDRAW;
                            default -> Key.Kind.NONE;
                        };
                    default -> Key.Kind.NONE;
                });
    }

    /** Three characters, as Windows sends them. There a drag is one press after another, with no release between. */
    private Key oldMouse() throws IOException {
        StringBuilder report = new StringBuilder("M");
        for (int part = 0; part < 3; part++) {
            int next = in.read(MOMENT_MILLIS);
            if (next < ' ') {
                return Key.of(Key.Kind.NONE);
            }
            // JLine would decode a larger one as UTF-8 again, and no board reaches that far.
            report.append((char) Math.min(next, DELETE));
        }
        MouseEvent event = decode(report.toString());
        return mouse(event, report.charAt(1) - ' ' | (event.getType() == MouseEvent.Type.Dragged ? MOTION : 0));
    }

    private MouseEvent decode(String report) {
        PrimitiveIterator.OfInt characters = report.chars().iterator();
        MouseEvent event = MouseSupport.readMouse(characters::nextInt, lastMouse);
        lastMouse = event.getType() == MouseEvent.Type.Wheel ? lastMouse : event;
        return event;
    }

    private static Key mouse(MouseEvent event, int button) {
        Key.Kind kind;
        if ((button & MOTION) != 0 || event.getType() == MouseEvent.Type.Moved) {
            kind = Key.Kind.HOVER;
        } else if (event.getType() == MouseEvent.Type.Released
                || !event.getModifiers().isEmpty()
                || button > WHEEL_DOWN) {
            kind = Key.Kind.NONE;
        } else {
            kind = switch (event.getButton()) {
                case Button1 -> Key.Kind.CLICK;
                // On Windows the right button comes as the second.
                case Button2, Button3 -> Key.Kind.RIGHT_CLICK;
                case WheelUp -> Key.Kind.UP;
                case WheelDown -> Key.Kind.DOWN;
                case NoButton -> Key.Kind.NONE;
            };
        }
        return new Key(kind, "", event.getX(), event.getY());
    }
}
