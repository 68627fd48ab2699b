package battleship.terminal;

import battleship.console.screen.Input;
import battleship.formats.input.LineReader;
import battleship.rules.Reason;
import battleship.rules.words.Message;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;

/** Typed lines as inputs. However long a line is, only the limit of it is ever held. */
public final class Keyboard implements Supplier<Input> {
    private final LineReader lines;

    public Keyboard(InputStream in) {
        lines = new LineReader(in);
    }

    @Override
    public Input get() {
        try {
            LineReader.Line line = lines.next();
            if (line == null) {
                return Input.END_OF_INPUT;
            }
            if (line.end() == LineReader.End.TOO_LONG) {
                lines.skipLine();
                return Input.unreadable(Reason.LIMIT.because(Message.of("file.line-too-long")));
            }
            return Input.typed(line.text());
        } catch (IOException closed) {
            return Input.END_OF_INPUT;
        }
    }
}
