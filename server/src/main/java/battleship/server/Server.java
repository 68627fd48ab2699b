package battleship.server;

import battleship.server.account.AccountRoutes;
import battleship.server.account.PlayerPages;
import battleship.server.account.Reviews;
import battleship.server.admin.Retention;
import battleship.server.analysis.SolverRoutes;
import battleship.server.chat.Chat;
import battleship.server.chat.ChatRoutes;
import battleship.server.database.Bus;
import battleship.server.database.Database;
import battleship.server.edits.EditReader;
import battleship.server.edits.Edits;
import battleship.server.games.DueGames;
import battleship.server.games.GameRoutes;
import battleship.server.games.Presence;
import battleship.server.games.Rooms;
import battleship.server.http.HttpServer;
import battleship.server.http.Limits;
import battleship.server.http.Password;
import battleship.server.http.Routes;
import battleship.server.live.Cluster;
import battleship.server.live.Credentials;
import battleship.server.live.LiveRoutes;
import battleship.server.lobby.Lobby;
import battleship.server.lobby.LobbyRoutes;
import battleship.server.lobby.NewGames;
import battleship.server.pairing.Pairing;
import battleship.server.pairing.PairingRoutes;
import battleship.server.players.PlayerRoutes;
import battleship.server.ratings.RatingRoutes;
import battleship.server.reports.ReportRoutes;
import battleship.server.tournaments.Director;
import battleship.server.tournaments.Followers;
import battleship.server.tournaments.TournamentRoutes;
import battleship.server.tournaments.Tournaments;
import battleship.server.work.Chores;
import battleship.server.work.FairShare;
import battleship.server.work.Scheduler;
import battleship.server.work.SystemScheduler;
import battleship.server.work.Uptime;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running server. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final Duration HALF_A_SECOND = Duration.ofMillis(500);

    private final Database database;
    private final Bus bus;
    private final Chores chores;
    private final Routes routes = new Routes();
    private final HttpServer http;

    Server(Settings settings, Scheduler scheduler) throws IOException {
        database = Database.open(settings.database());

        bus = new Bus(database);
        chores = new Chores(scheduler);
        Uptime time = new Uptime(database, scheduler);
        FairShare solver = new FairShare(Math.max(2, Runtime.getRuntime().availableProcessors() - 1), System::nanoTime);
        Presence presence = new Presence(bus);
        Rooms rooms = new Rooms(database, bus, presence, chores, solver, time, settings.patience());
        Credentials credentials = new Credentials(database);
        NewGames newGames = new NewGames(database, rooms, solver, time);
        Lobby lobby = new Lobby(database, rooms, newGames, time);
        Pairing pairing = new Pairing(database, rooms, lobby, chores, time);
        Edits edits = new Edits(database, time);
        Chat chat = new Chat(database, bus);
        EditReader editReader = new EditReader(database, rooms, chat);
        Retention retention = new Retention(database, edits, editReader, time);
        Tournaments tournaments = new Tournaments(database, time);
        Followers followers = new Followers(tournaments, rooms);
        database.onLateWrite(rooms::changed);
        chores.every(Uptime.HEARTBEAT, time::beat);
        Club club = settings.club();
        Limits limits = new Limits(settings.limitsPerAddress(), settings.behindProxy());
        Password password = new Password(club.password(), limits, database);
        Metrics metrics = new Metrics(rooms, limits);
        LobbyRoutes lobbyRoutes = new LobbyRoutes(database, rooms, lobby, club.hasLobby());
        PlayerPages pages = new PlayerPages(database, rooms, new Reviews(database, rooms, solver, chores));

        new GameRoutes(rooms).addTo(routes);
        new LiveRoutes(rooms, chat, pairing, credentials).addTo(routes);
        lobbyRoutes.addTo(routes);
        new PairingRoutes(database, lobbyRoutes, pairing).addTo(routes);
        new SolverRoutes(rooms, solver).addTo(routes);
        new ChatRoutes(rooms, chat, club.hasChat()).addTo(routes);
        new ReportRoutes(database, rooms, time).addTo(routes);
        new PlayerRoutes(database, time).addTo(routes);
        new AccountRoutes(database, rooms, pages, edits, editReader).addTo(routes);
        new RatingRoutes(database).addTo(routes);
        new TournamentRoutes(database, tournaments, followers, newGames).addTo(routes);
        new ServerRoutes(club, password, metrics, time, this::networkAddress).addTo(routes);
        http = new HttpServer(limits, password, metrics.registry, chores, routes);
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
        chores.every(HALF_A_SECOND, new DueGames(database, rooms, chores, time)::attendToAll);
        chores.every(HALF_A_SECOND, editReader::takeInEdits);
        chores.every(HALF_A_SECOND, credentials::check);
        chores.every(Duration.ofMinutes(1), retention::applyRetention);
        chores.every(Duration.ofHours(1), () -> retention.removeWhatIsOld(settings.retention()));
        chores.every(Duration.ofHours(1), metrics::log);
        chores.every(SECOND, pairing::pairThoseWaiting);
        chores.every(SECOND, new Director(database, tournaments, rooms, newGames, chores, time)::directAll);
        chores.every(SECOND, followers::tellAll);
        if (database.isShared()) {
            Cluster cluster = new Cluster(database, bus, rooms, chat, presence, chores);
            bus.start(cluster);
            chores.every(Duration.ofSeconds(2), cluster::catchUpOnMissedNews);
        }
    }

    /** A database that cannot be used is bad input, and a port that cannot be had is an {@link IOException}. */
    public static Server start(Settings settings) throws IOException {
        return new Server(settings, new SystemScheduler());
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

    /** Each as its method and its path. */
    List<String> routes() {
        return routes.names();
    }

    private void release() {
        http.stop();
        chores.close();
        bus.close();
        database.close();
    }
}
