package battleship.app.arena;

import battleship.arena.RecordFolder;
import battleship.formats.record.OwnersFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/** Where a hunt without {@code --save} keeps the games that it lists, so that the commands which review them work. */
final class WorstGames {
    private static final int FROM_EARLIER_HUNTS = 100;

    private final Path folder;
    private final long games;
    private boolean isTidied;

    WorstGames(Path dataFolder, long games) {
        folder = dataFolder.resolve("hunts");
        this.games = games;
    }

    /** Nothing, if it cannot be made. The first call removes the oldest games. */
    Optional<RecordFolder> folder() {
        try {
            File[] earlier =
                    OwnersFiles.createFolder(folder).toFile().listFiles((in, name) -> name.matches("game-.*\\.jsonl"));
            if (!isTidied && earlier != null) {
                Arrays.stream(earlier)
                        .sorted(Comparator.comparingLong(File::lastModified).reversed())
                        .skip(FROM_EARLIER_HUNTS)
                        .forEach(File::delete);
            }
            isTidied = true;
            return Optional.of(new RecordFolder(folder, games));
        } catch (IOException unwritable) {
            return Optional.empty();
        }
    }
}
