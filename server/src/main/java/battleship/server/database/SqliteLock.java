package battleship.server.database;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import battleship.formats.input.BadInput;
import battleship.formats.input.FileLocks;
import battleship.formats.record.OwnersFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps a second server off an SQLite file, where each would miss the other's moves. It locks a file beside the
 * database, because closing a channel to the database itself would drop SQLite's own locks.
 */
record SqliteLock(Path file, FileChannel channel) {
    /** Within one process too, closing a second channel would drop the first one's lock. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    static synchronized SqliteLock take(Path database) {
        try {
            Path file = Path.of(realPath(database) + ".lock");
            if (!HELD.contains(file)) {
                FileChannel channel = OwnersFiles.open(file, CREATE, WRITE);
                if (FileLocks.claim(channel)) {
                    HELD.add(file);
                    return new SqliteLock(file, channel);
                }
                channel.close();
            }
        } catch (IOException failure) {
            throw new BadInput("Cannot use the database " + database + ": " + BadInput.describe(failure) + ".");
        }
        throw new BadInput("Another server is using " + database
                + ". Stop it, or choose another --db. Several servers can share only PostgreSQL.");
    }

    void release() {
        try {
            if (channel.isOpen()) {
                channel.close();
                HELD.remove(file);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The same whichever links lead to it. */
    private static Path realPath(Path database) throws IOException {
        if (Files.notExists(database)) {
            // SQLite takes an empty file for an empty database.
            OwnersFiles.open(database, CREATE, WRITE).close();
        }
        if (Files.isDirectory(database)) {
            throw new BadInput("Cannot use the database " + database + ": it is a folder.");
        }
        return database.toRealPath();
    }
}
