package battleship.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.rules.words.Message;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Function;
import org.mozilla.universalchardet.ReaderFactory;

/** Reads a small text file however an editor saved it. */
public final class TextFile {
    private static final int LIMIT = 1 << 20;
    private static final Message NOT_TEXT = Message.of("file.not-text");

    private TextFile() {}

    /** Parses a file. Any fault is reported with the file's name. */
    public static <T> T read(Path file, Function<String, T> parser) {
        try (InputStream in = Files.newInputStream(file)) {
            return parser.apply(read(in));
        } catch (IOException failure) {
            throw BadInput.of(failure).in(file);
        } catch (BadInput fault) {
            throw fault.in(file);
        }
    }

    /** The text, with plain newlines and no byte-order mark. */
    public static String read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(LIMIT + 1);
        if (bytes.length > LIMIT) {
            throw new BadInput(Message.of("file.too-big"));
        }
        // A detector takes the dots and squares of a board for Chinese, so it is asked only about what is not UTF-8.
        String text = new String(bytes, UTF_8);
        if (!Arrays.equals(text.getBytes(UTF_8), bytes)) {
            text = detected(bytes);
        }
        if (text.indexOf('\0') >= 0) {
            throw new BadInput(NOT_TEXT);
        }
        return tidied(text);
    }

    /** With plain newlines and no byte-order mark. */
    public static String tidied(String text) {
        return text.replaceFirst("^\uFEFF+", "").replace("\r\n", "\n").replace('\r', '\n');
    }

    private static String detected(byte[] bytes) throws IOException {
        StringWriter decoded = new StringWriter();
        try (Reader reader = ReaderFactory.createBufferedReader(bytes, UTF_8)) {
            reader.transferTo(decoded);
        } catch (UnsupportedCharsetException exotic) {
            throw new BadInput(NOT_TEXT);
        }
        return decoded.toString();
    }
}
