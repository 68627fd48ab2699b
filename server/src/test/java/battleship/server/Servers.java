package battleship.server;

import battleship.server.database.Database;
import battleship.testbed.Client;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Starts servers in this process, and stops them after the test. */
public final class Servers implements AfterEachCallback {
    private static byte[] migrated = {};

    public final FakeScheduler time = new FakeScheduler();
    private final List<Server> running = new ArrayList<>();

    public Client start(String database) throws IOException {
        return start(database, Duration.ofDays(1), Duration.ofDays(1));
    }

    Client start(String database, Club club) throws IOException {
        return start(new Settings("127.0.0.1", 0, database, Duration.ofDays(1), Duration.ofDays(1), true, false, club));
    }

    public Client start(String database, Duration retention, Duration patience) throws IOException {
        return start(new Settings("127.0.0.1", 0, database, retention, patience, true, false, Club.OPEN));
    }

    Client start(Settings settings) throws IOException {
        if (settings.database().endsWith(".db") && Files.notExists(Path.of(settings.database()))) {
            Files.write(Path.of(settings.database()), emptyDatabase(Path.of(settings.database())));
        }
        running.add(new Server(settings, time));
        return new Client(running.get(running.size() - 1).address());
    }

    /** For the server that was started last. */
    BareClient bare() {
        return new BareClient(
                URI.create(running.get(running.size() - 1).address()).getPort());
    }

    public void stopOldest() {
        running.remove(0).close();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        running.forEach(Server::close);
    }

    List<String> routes() {
        return running.get(0).routes();
    }

    /** The migrations run once, and other tests get a copy. */
    private static synchronized byte[] emptyDatabase(Path file) throws IOException {
        if (migrated.length == 0) {
            Database.open(file.toString()).close();
            migrated = Files.readAllBytes(file);
        }
        return migrated;
    }
}
