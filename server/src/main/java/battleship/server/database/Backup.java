package battleship.server.database;

import battleship.formats.input.BadInput;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** Copies an SQLite database as it is at one moment. It only reads it, so a server may be using it. */
public final class Backup {
    private Backup() {}

    /** The copy appears whole or not at all, never replaces a file, and is for its owner's eyes only. */
    public static void write(Path database, Path copy) throws IOException {
        if (Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
            throw taken(copy);
        }
        try (Connection connection = open(database)) {
            requireGames(connection, database);
            Path draft = draftOf(copy);
            // SQLite's backup API would start again at every write.
            try (PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
                vacuum.setString(1, draft.toString());
                vacuum.execute();
                keep(draft, copy);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (SQLException failure) {
            if (failure.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code) {
                throw notOurs(database);
            }
            throw new IOException("Cannot copy " + database + " to " + copy + ": " + describe(failure) + ".", failure);
        }
    }

    private static Connection open(Path database) throws SQLException {
        if (Files.notExists(database)) {
            throw new BadInput("There is no database at " + database + ". Name the server's with --db.");
        }
        if (!Files.isReadable(database)) {
            throw new BadInput("Permission denied.").in(database);
        }
        if (!Files.isRegularFile(database)) {
            throw notOurs(database);
        }
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        config.setBusyTimeout(10_000);
        return config.createConnection(
                "jdbc:sqlite:" + database.toAbsolutePath().toUri());
    }

    private static void requireGames(Connection connection, Path database) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet tables = statement.executeQuery(
                        "SELECT count(*) FROM sqlite_master WHERE name IN ('games', 'flyway_schema_history')")) {
            if (!tables.next() || tables.getInt(1) != 2) {
                throw notOurs(database);
            }
        }
    }

    /** A temporary file is readable by its owner alone from the start. */
    private static Path draftOf(Path copy) {
        try {
            Path draft = Files.createTempFile(copy.toAbsolutePath().getParent(), "backup", ".part");
            draft.toFile().deleteOnExit();
            return draft;
        } catch (IOException failure) {
            throw BadInput.of(failure).in(copy);
        }
    }

    private static void keep(Path draft, Path copy) throws IOException {
        try {
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, copy);
        } catch (FileAlreadyExistsException meanwhile) {
            throw taken(copy);
        } catch (IOException failure) {
            throw new IOException(copy + ": " + BadInput.describe(failure) + ".", failure);
        }
    }

    private static String describe(SQLException failure) {
        if (failure.getErrorCode() == SQLiteErrorCode.SQLITE_FULL.code) {
            return "The disk is full";
        }
        return failure instanceof SQLiteException sqlite
                ? sqlite.getResultCode().message
                : String.valueOf(failure.getMessage());
    }

    private static BadInput taken(Path copy) {
        return new BadInput(copy + " already exists, and a backup never overwrites. Name a new file.");
    }

    private static BadInput notOurs(Path database) {
        return new BadInput(database + " is not a Battleship database.");
    }
}
