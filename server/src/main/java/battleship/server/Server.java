package battleship.server;

import battleship.server.games.Chat;
import battleship.server.games.Cluster;
import battleship.server.games.Edits;
import battleship.server.games.Housekeeping;
import battleship.server.games.Lobby;
import battleship.server.games.NewGames;
import battleship.server.games.Pairing;
import battleship.server.games.Presence;
import battleship.server.games.Proofs;
import battleship.server.games.Rooms;
import battleship.server.http.HttpServer;
import battleship.server.http.Limits;
import battleship.server.http.Services;
import battleship.server.players.PlayerPages;
import battleship.server.players.Players;
import battleship.server.players.Reviews;
import battleship.server.store.Bus;
import battleship.server.store.Database;
import battleship.server.store.Store;
import battleship.server.tournaments.Director;
import battleship.server.tournaments.Followers;
import battleship.server.tournaments.Tournaments;
import battleship.server.work.Chores;
import battleship.server.work.FairShare;
import battleship.server.work.Scheduler;
import battleship.server.work.SystemScheduler;
import battleship.server.work.Uptime;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running server. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final Duration HALF_A_SECOND = Duration.ofMillis(500);

    private final Database database;
    private final Store store;
    private final Bus bus;
    private final Chores chores;
    private final HttpServer http;

    private Server(Settings settings, Scheduler scheduler) throws IOException {
        database = Database.open(settings.database());
        store = new Store(database);
        bus = new Bus(database);
        chores = new Chores(scheduler);
        Uptime time = new Uptime(store, scheduler);
        FairShare solver = new FairShare(Math.max(2, Runtime.getRuntime().availableProcessors() - 1), System::nanoTime);
        Presence presence = new Presence(bus);
        Rooms rooms = new Rooms(store, bus, presence, chores, solver, time, settings.patience());
        Proofs proofs = new Proofs(store);
        NewGames newGames = new NewGames(store, rooms, solver, time);
        Lobby lobby = new Lobby(store, rooms, newGames, time);
        Pairing pairing = new Pairing(store, rooms, lobby, chores, time);
        Edits edits = new Edits(store, time);
        Housekeeping housekeeping = new Housekeeping(store, edits, rooms, chores, time);
        Tournaments tournaments = new Tournaments(store, time);
        Followers followers = new Followers(tournaments, rooms);
        store.onLateWrite(rooms::changed);
        chores.every(Uptime.HEARTBEAT, time::beat);
        http = new HttpServer(
                new Services(
                        settings.club(),
                        rooms,
                        proofs,
                        newGames,
                        lobby,
                        pairing,
                        new Chat(store, bus),
                        new Players(store, edits, housekeeping, time),
                        new PlayerPages(store, rooms, new Reviews(store, rooms, solver, chores)),
                        tournaments,
                        followers,
                        solver,
                        chores,
                        time),
                new Limits(settings.limitsPerAddress(), settings.behindProxy()));
        try {
            http.start(settings.host(), settings.port());
        } catch (IOException failure) {
            release();
            throw failure;
        }
        LOG.info(
                "Started at {} on {}{}",
                http.address(),
                database.isShared() ? "PostgreSQL" : "SQLite",
                settings.club().password().isEmpty() ? "" : ", with a password");
        chores.every(HALF_A_SECOND, housekeeping::attendToWhatIsDue);
        chores.every(HALF_A_SECOND, housekeeping::takeInEdits);
        chores.every(HALF_A_SECOND, proofs::check);
        chores.every(Duration.ofMinutes(1), housekeeping::applyRetention);
        chores.every(Duration.ofHours(1), () -> housekeeping.removeWhatIsOld(settings.retention()));
        chores.every(SECOND, pairing::pairThoseWaiting);
        chores.every(SECOND, new Director(store, tournaments, rooms, newGames, chores, time)::directAll);
        chores.every(SECOND, followers::tellAll);
        if (database.isShared()) {
            Cluster cluster = new Cluster(store, bus, rooms, presence, chores);
            bus.start(cluster);
            chores.every(Duration.ofSeconds(2), cluster::catchUpOnMissedNews);
        }
    }

    /** A database that cannot be used is bad input, and a port that cannot be had is an {@link IOException}. */
    public static Server start(Settings settings) throws IOException {
        return start(settings, new SystemScheduler());
    }

    static Server start(Settings settings, Scheduler scheduler) throws IOException {
        return new Server(settings, scheduler);
    }

    /** The address to open on this machine. */
    public String address() {
        return http.address();
    }

    /** The address for others on the network, where the server listens to them. */
    public Optional<String> networkAddress() {
        return http.networkAddress();
    }

    /** Lets the requests under way finish, and stores their moves. */
    @Override
    public void close() {
        release();
        LOG.info("Stopped");
    }

    private void release() {
        http.stop();
        chores.close();
        bus.close();
        store.close();
        database.close();
    }
}
