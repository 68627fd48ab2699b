package battleship.app.serve;

import battleship.formats.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's native code, which its driver unpacks into the temporary folder and runs from there. */
final class SqliteLibrary {
    /** A little more than the library takes. */
    private static final int BYTES = 2 << 20;

    private SqliteLibrary() {}

    /** Left to the first connection, a failure would be logged as stack traces and look like the database's. */
    static void load() throws IOException {
        System.setProperty("org.slf4j.simpleLogger.log." + SQLiteJDBCLoader.class.getName(), "off");
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception failure) {
            String property = System.getProperty("org.sqlite.tmpdir") == null ? "java.io.tmpdir" : "org.sqlite.tmpdir";
            Path folder = Path.of(System.getProperty(property));
            try {
                tryOut(folder);
            } catch (IOException cause) {
                throw new IOException(
                        "SQLite cannot start from the temporary folder " + folder + ": " + BadInput.describe(cause)
                                + ". Name another, as with JAVA_OPTS=-D" + property + "=FOLDER.",
                        cause);
            }
            throw new IOException("SQLite cannot run on this system: " + failure.getMessage(), failure);
        }
    }

    /** The driver does not pass on why it failed. */
    private static void tryOut(Path folder) throws IOException {
        Path file = Files.createTempFile(folder, "battleship", null);
        try {
            Files.write(file, new byte[BYTES]);
            if (!file.toFile().setExecutable(true) || !Files.isExecutable(file)) {
                throw new IOException("Programs may not run there (noexec)");
            }
        } finally {
            Files.delete(file);
        }
    }
}
