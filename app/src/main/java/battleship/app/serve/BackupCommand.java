package battleship.app.serve;

import battleship.formats.input.BadInput;
import battleship.rules.text.Text;
import battleship.server.database.Backup;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Copy a server's SQLite database, even while the server runs.")
public final class BackupCommand implements Callable<Integer> {
    private final Io io;

    @Parameters(paramLabel = "FILE", description = "The copy, which must not exist yet.")
    private Path copy = Path.of("");

    @Option(names = "--db", paramLabel = "FILE", description = SettingsFile.DB_HELP)
    private @Nullable String database;

    @Option(names = "--config", paramLabel = "FILE", description = SettingsFile.CONFIG_HELP)
    private @Nullable Path config;

    public BackupCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        String source =
                SettingsFile.read(config, System.getenv(), io.dataFolder()).database(database);
        if (!SettingsFile.isFile(source)) {
            // An address may hold a password, so it is not repeated.
            throw new BadInput(
                    "backup copies an SQLite file, and --db or BATTLESHIP_DB does not name one. For PostgreSQL, use pg_dump.");
        }
        SqliteLibrary.load();
        Backup.write(Path.of(source), copy);
        io.out().println(Text.visible("Copied " + source + " to " + copy + "."));
        return 0;
    }
}
