package battleship.server;

import battleship.server.games.Caretaker;
import battleship.server.games.Cluster;
import battleship.server.games.Computers;
import battleship.server.games.Lobby;
import battleship.server.games.Pairing;
import battleship.server.games.Presence;
import battleship.server.games.Referee;
import battleship.server.games.Rooms;
import battleship.server.games.Workers;
import battleship.server.http.Guard;
import battleship.server.http.Services;
import battleship.server.http.Site;
import battleship.server.store.Bus;
import battleship.server.store.Database;
import battleship.server.store.Store;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/** A running server. */
public final class Server implements AutoCloseable {
    private final Database database;
    private final Store store;
    private final Bus bus;
    private final Workers workers = new Workers();
    private final Site site;

    private Server(Settings settings) throws IOException {
        database = Database.open(settings.database());
        store = new Store(database);
        bus = new Bus(database);
        Presence presence = new Presence(bus);
        Rooms rooms = new Rooms(store, bus, presence);
        Computers computers = new Computers(rooms, workers);
        Referee referee = new Referee(rooms, computers, settings.patience());
        Lobby lobby = new Lobby(store, bus, rooms, computers, workers);
        site = new Site(
                new Services(store, rooms, lobby, new Pairing(store, rooms, lobby), referee, workers),
                new Guard(settings.limitsPerAddress(), settings.behindProxy()));
        try {
            site.start(settings.host(), settings.port());
        } catch (IOException failure) {
            close();
            throw failure;
        }
        Caretaker caretaker = new Caretaker(store, bus, rooms, referee, workers);
        workers.every(Duration.ofMillis(500), caretaker::attendToWhatIsDue);
        workers.every(Duration.ofHours(1), () -> caretaker.removeGamesIdleFor(settings.retention()));
        if (database.isShared()) {
            Cluster cluster = new Cluster(store, bus, rooms, presence, workers);
            bus.start(cluster);
            workers.every(Duration.ofSeconds(2), cluster::catchUpOnMissedNews);
        }
    }

    /** A database that cannot be used is bad input, and a port that cannot be had is an {@link IOException}. */
    public static Server start(Settings settings) throws IOException {
        return new Server(settings);
    }

    /** The address to open on this machine. */
    public String address() {
        return site.address();
    }

    /** The address for others on the network, where the server listens to them. */
    public Optional<String> networkAddress() {
        return site.networkAddress();
    }

    /** Lets the requests under way finish, and stores their moves. */
    @Override
    public void close() {
        site.stop();
        workers.close();
        bus.close();
        store.close();
        database.close();
    }
}
