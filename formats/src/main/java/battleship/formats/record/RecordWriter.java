package battleship.formats.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.input.BadInput;
import battleship.formats.input.FileLocks;
import battleship.rules.CellNames;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * Appends moves to a record. Lines that the disk does not take are kept, and tried again with the next move, so a
 * record never has a gap.
 */
public final class RecordWriter implements AutoCloseable {
    private final Path file;
    private final CellNames labels;
    private final RecordLines lines;
    private final StringBuilder unwritten = new StringBuilder();
    private long offset;
    private @Nullable FileChannel channel;

    private RecordWriter(Path file, CellNames labels, String lastCheck, long offset) {
        this.file = file;
        this.labels = labels;
        this.lines = new RecordLines(lastCheck);
        this.offset = offset;
    }

    /** For a new game. Nothing is written before the first {@link #flush}. */
    public static RecordWriter starting(Path file, Setup setup) {
        RecordWriter writer = new RecordWriter(file, setup.rules().cellNames(), "", 0);
        writer.unwritten.append(writer.lines.header(setup));
        return writer;
    }

    /** For a game that was read from the file. */
    public static RecordWriter continuing(Path file, GameRecord record) {
        RecordWriter writer = new RecordWriter(
                file,
                record.last().setup().rules().cellNames(),
                record.tail().check(),
                record.tail().offset());
        writer.unwritten.append(record.tail().lacksNewline() ? "\n" : "");
        return writer;
    }

    public void add(Move move) {
        unwritten.append(lines.move(move, labels));
    }

    /** The checksum of the last line, which stands for the whole game. */
    public String check() {
        return lines.lastCheck();
    }

    /**
     * Writes all that has been added.
     *
     * @throws BadInput when the file belongs to another game
     */
    public void flush() throws IOException {
        FileChannel out = claim();
        if (unwritten.isEmpty()) {
            return;
        }
        ByteBuffer bytes = UTF_8.encode(unwritten.toString());
        if (out.size() > offset) {
            out.truncate(offset);
        }
        while (bytes.hasRemaining()) {
            out.write(bytes, offset + bytes.position());
        }
        offset += bytes.limit();
        unwritten.setLength(0);
    }

    @Override
    public void close() throws IOException {
        if (channel != null) {
            channel.close();
        }
    }

    private FileChannel claim() throws IOException {
        if (channel == null) {
            if (offset == 0 && Files.isRegularFile(file) && Files.size(file) > 0) {
                throw occupied();
            }
            // A record holds the fleets from the start.
            FileChannel opened = OwnersFiles.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            try {
                if (!FileLocks.claim(opened)) {
                    throw new BadInput(Message.of("record.in-use")).in(file);
                }
                if (offset == 0 && opened.size() > 0) {
                    throw occupied();
                }
            } catch (IOException | BadInput failure) {
                opened.close();
                throw failure;
            }
            channel = opened;
        }
        return channel;
    }

    private BadInput occupied() {
        return new BadInput(Message.of("record.exists")).in(file);
    }
}
