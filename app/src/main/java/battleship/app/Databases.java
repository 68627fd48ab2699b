package battleship.app;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which database a command means. */
final class Databases {
    static final String HELP = "Default: BATTLESHIP_DB, or server.db in the data folder.";

    private Databases() {}

    /** By --db, or else by the environment. As a default value of picocli's, a password's $ signs would be expanded. */
    static Optional<String> named(@Nullable String option) {
        return Optional.ofNullable(option).or(() -> Optional.ofNullable(System.getenv("BATTLESHIP_DB")));
    }

    static Path usual(Io io) {
        return io.dataFolder().resolve("server.db");
    }

    static boolean isFile(String database) {
        return !database.isBlank() && !database.startsWith("jdbc:") && !database.contains("://");
    }
}
