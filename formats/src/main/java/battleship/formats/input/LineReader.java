package battleship.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads lines of UTF-8 and never holds more than the limit of one. */
public final class LineReader {
    public static final int LIMIT = 64 * 1024;

    private final InputStream in;
    private final byte[] buffer = new byte[LIMIT + 2];
    private int start;
    private int end;
    private long consumed;

    /** How a line came to its end. */
    public enum End {
        NEWLINE,
        END_OF_INPUT,
        /** The limit came first. The text is empty, and {@link #skipLine} drops the rest. */
        TOO_LONG
    }

    /** A line without its line break. */
    public record Line(String text, End end) {}

    public LineReader(InputStream in) {
        this.in = in;
    }

    /** The next line, or null when the input is used up. */
    public @Nullable Line next() throws IOException {
        int scanned = 0;
        while (true) {
            for (; start + scanned < end; scanned++) {
                if (buffer[start + scanned] == '\n') {
                    return take(scanned, End.NEWLINE);
                }
            }
            if (scanned == buffer.length) {
                return new Line("", End.TOO_LONG);
            }
            if (!fill()) {
                return scanned == 0 ? null : take(scanned, End.END_OF_INPUT);
            }
        }
    }

    /** Drops everything up to the next line. */
    public void skipLine() throws IOException {
        do {
            while (start < end) {
                consumed++;
                if (buffer[start++] == '\n') {
                    return;
                }
            }
        } while (fill());
    }

    /** Drops what has been read ahead, such as the start of a line that is too long. */
    public void skipBuffered() {
        consumed += end - start;
        start = end;
    }

    /** Whether there is input that nobody has read yet. It never waits. */
    public boolean hasInput() throws IOException {
        return start < end || in.available() > 0;
    }

    /** The bytes of all the lines read so far. */
    public long consumed() {
        return consumed;
    }

    private Line take(int bytes, End how) {
        int length = bytes > 0 && buffer[start + bytes - 1] == '\r' ? bytes - 1 : bytes;
        if (length > LIMIT) {
            return new Line("", End.TOO_LONG);
        }
        String text = new String(buffer, start, length, UTF_8);
        int taken = how == End.NEWLINE ? bytes + 1 : bytes;
        start += taken;
        consumed += taken;
        return new Line(text, how);
    }

    private boolean fill() throws IOException {
        System.arraycopy(buffer, start, buffer, 0, end - start);
        end -= start;
        start = 0;
        int read = in.read(buffer, end, buffer.length - end);
        end += Math.max(0, read);
        return read >= 0;
    }
}
