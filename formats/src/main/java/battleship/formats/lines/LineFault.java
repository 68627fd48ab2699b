package battleship.formats.lines;

import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.RefusedException;
import battleship.rules.words.Message;
import java.util.function.Supplier;

/** A refusal, and the line of the file that it is about. A line that was typed at a prompt has the number 0. */
public final class LineFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final int line;
    private final Refusal cause;

    public LineFault(int line, Refusal cause) {
        this.line = line;
        this.cause = cause;
    }

    public static LineFault unreadable(int line, Message cause) {
        return new LineFault(line, Reason.UNREADABLE.because(cause));
    }

    public static <T> T at(int line, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (RefusedException refused) {
            throw new LineFault(line, refused.refusal());
        }
    }

    public Refusal refusal() {
        return line == 0
                ? cause
                : cause.reason()
                        .because(Message.of("file.at-line").with("line", line).with("fault", cause.sentence()));
    }
}
