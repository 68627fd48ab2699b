package battleship.terminal.saved;

import battleship.formats.record.OwnersFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Puts right what an earlier release, or a copy from another machine, left in the data folder. */
public final class DataFolder {
    /** They hold fleets, keys, seats, fair-play notes and seeds, and where games are kept. */
    private static final List<String> SECRET =
            List.of("games", "online", "contests", "unfinished", "finished", "notes");

    private DataFolder() {}

    public static void prepare(Path dataFolder) {
        SECRET.stream().map(dataFolder::resolve).filter(Files::isDirectory).forEach(DataFolder::closeToOthers);
        new LevelRecord(dataFolder).begin(new SavedGames(dataFolder));
    }

    /** The folder itself comes last, so one that is closed needs no second look. */
    private static void closeToOthers(Path folder) {
        try {
            if (OwnersFiles.isOpenToOthers(folder)) {
                try (Stream<Path> all = Files.walk(folder.toRealPath())) {
                    all.filter(path -> !Files.isSymbolicLink(path))
                            .sorted(Comparator.reverseOrder())
                            .forEach(DataFolder::takeFromOthers);
                }
            }
        } catch (IOException | UncheckedIOException unreadable) {
            takeFromOthers(folder);
        }
    }

    private static void takeFromOthers(Path path) {
        try {
            OwnersFiles.restrict(path);
        } catch (IOException notOursToChange) {
            // It is another user's, or on a disk that keeps no such rights.
        }
    }
}
