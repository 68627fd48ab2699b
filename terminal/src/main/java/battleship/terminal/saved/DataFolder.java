package battleship.terminal.saved;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Puts right what an earlier release, or a copy from another machine, left in the data folder. */
public final class DataFolder {
    /** They hold fleets, keys, seats, fair-play notes and seeds, and where games are kept. */
    private static final List<String> SECRET = List.of("games", "online", "contests", "unfinished", "finished");

    private static final Set<PosixFilePermission> OWNERS = PosixFilePermissions.fromString("rwx------");

    private DataFolder() {}

    public static void prepare(Path dataFolder) {
        SECRET.stream().map(dataFolder::resolve).filter(Files::isDirectory).forEach(DataFolder::closeToOthers);
        new LevelRecord(dataFolder).begin(new SavedGames(dataFolder));
    }

    /** The folder itself comes last, so one that is closed needs no second look. */
    private static void closeToOthers(Path folder) {
        try {
            if (!OWNERS.containsAll(Files.getPosixFilePermissions(folder))) {
                try (Stream<Path> all = Files.walk(folder.toRealPath())) {
                    all.filter(path -> !Files.isSymbolicLink(path))
                            .sorted(Comparator.reverseOrder())
                            .forEach(DataFolder::takeFromOthers);
                }
            }
        } catch (IOException | UncheckedIOException | UnsupportedOperationException noRights) {
            takeFromOthers(folder);
        }
    }

    private static void takeFromOthers(Path path) {
        try {
            Set<PosixFilePermission> rights = Files.getPosixFilePermissions(path);
            if (rights.retainAll(OWNERS)) {
                Files.setPosixFilePermissions(path, rights);
            }
        } catch (IOException | UnsupportedOperationException notOursToChange) {
            // It is another user's, or on a disk that keeps no such rights.
        }
    }
}
