package battleship.formats.input;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;

/** Marks a file as in use for as long as a channel to it stays open. */
public final class FileLocks {
    private FileLocks() {}

    /** Says whether the file was free. */
    public static boolean claim(FileChannel opened) throws IOException {
        try {
            // A range past any file's end, because on Windows a lock also keeps readers out.
            return opened.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
        } catch (OverlappingFileLockException inThisProcess) {
            return false;
        }
    }
}
