package battleship.terminal;

import battleship.console.screen.Event;
import battleship.formats.input.LineReader;
import battleship.rules.Reason;
import battleship.rules.words.Message;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;

/** Typed lines as events. However long a line is, only the limit of it is ever held. */
public final class Keyboard implements Supplier<Event> {
    private final LineReader lines;

    public Keyboard(InputStream in) {
        lines = new LineReader(in);
    }

    @Override
    public Event get() {
        try {
            LineReader.Line line = lines.next();
            if (line == null) {
                return Event.END_OF_INPUT;
            }
            if (line.end() == LineReader.End.TOO_LONG) {
                lines.skipLine();
                return Event.unreadable(Reason.LIMIT.because(Message.of("file.line-too-long")));
            }
            return Event.typed(line.text());
        } catch (IOException closed) {
            return Event.END_OF_INPUT;
        }
    }
}
