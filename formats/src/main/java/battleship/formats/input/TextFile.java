package battleship.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Reads a small text file however an editor saved it. */
public final class TextFile {
    private static final int LIMIT = 1 << 20;
    private static final Charset NOTEPAD_ANSI = Charset.forName("windows-1252");

    private TextFile() {}

    /** Parses a file. Any fault is reported with the file's name. */
    public static <T> T read(Path file, Function<String, T> parser) {
        try (InputStream in = Files.newInputStream(file)) {
            return parser.apply(read(in));
        } catch (IOException failure) {
            throw new BadInput(BadInput.describe(failure) + ".").in(file);
        } catch (BadInput fault) {
            throw fault.in(file);
        }
    }

    /** The text, with plain newlines and no byte-order mark. */
    public static String read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(LIMIT + 1);
        if (bytes.length > LIMIT) {
            throw new BadInput("The file is over the limit of 1 MiB.");
        }
        String text =
                decode(bytes).replaceFirst("^\uFEFF+", "").replace("\r\n", "\n").replace('\r', '\n');
        if (text.indexOf('\0') >= 0) {
            throw new BadInput("This is not a text file. Save it as UTF-8.");
        }
        return text;
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
                return new String(bytes, StandardCharsets.UTF_16LE);
            }
            if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
                return new String(bytes, StandardCharsets.UTF_16BE);
            }
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, NOTEPAD_ANSI);
        }
    }
}
