package battleship.server.database;

import battleship.formats.input.BadInput;
import battleship.formats.record.OwnersFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps files from the machine's other users. On Windows a file has the rights of its folder. */
public final class OwnerOnly {
    private static final Logger LOG = LoggerFactory.getLogger(OwnerOnly.class);

    private OwnerOnly() {}

    /** Takes every right away from the others, if the file or folder exists. */
    public static void restrict(Path path) {
        try {
            OwnersFiles.restrict(path);
        } catch (IOException refused) {
            LOG.warn("Other users may read {}, and only its owner can stop that: {}", path, BadInput.describe(refused));
        }
    }

    /** SQLite gives the files that it makes later the database's own rights. */
    static void restrictDatabase(Path database) {
        try {
            String real = database.toRealPath().toString();
            List.of("", "-wal", "-shm", ".lock").forEach(ending -> restrict(Path.of(real + ending)));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
