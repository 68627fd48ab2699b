package battleship.formats.record;

import battleship.formats.input.BadInput;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.words.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A record that has been read and replayed.
 *
 * @param games the game before any move, and after each
 * @param moves the moves
 * @param tail where it can be added to
 */
public record GameRecord(List<Game> games, List<Move> moves, Tail tail) {
    private static final long LIMIT = 16 << 20;

    /**
     * The end of a record's last whole line.
     *
     * @param offset its place in the file
     * @param check its checksum
     * @param lacksNewline whether the line break was not written
     * @param torn whether part of another line follows
     */
    public record Tail(long offset, String check, boolean lacksNewline, boolean torn) {}

    public Game last() {
        return games.get(games.size() - 1);
    }

    /** Never changes the file. */
    public static GameRecord read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > LIMIT) {
                throw new BadInput(Message.of("record.too-big"));
            }
            return read(in);
        } catch (IOException failure) {
            throw BadInput.of(failure).in(file);
        } catch (BadInput fault) {
            throw fault.in(file);
        }
    }

    public static GameRecord read(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (bytes.length > LIMIT) {
            throw new BadInput(Message.of("record.too-big"));
        }
        try {
            return read(new ByteArrayInputStream(bytes));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public static GameRecord read(InputStream in) throws IOException {
        return new RecordReader(in).read();
    }
}
