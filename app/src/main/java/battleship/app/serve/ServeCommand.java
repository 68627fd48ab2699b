package battleship.app.serve;

import battleship.app.options.QrCodes;
import battleship.formats.input.BadInput;
import battleship.server.Club;
import battleship.server.Server;
import battleship.server.Settings;
import battleship.server.database.OwnerOnly;
import battleship.terminal.Interrupt;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Run the server and the browser game.")
public final class ServeCommand implements Callable<Integer> {
    private final Io io;

    @Option(names = "--config", paramLabel = "FILE", description = SettingsFile.CONFIG_HELP)
    private @Nullable Path config;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "The address to listen on. 0.0.0.0 lets others on the network in. Default: 127.0.0.1.")
    private @Nullable String host;

    @Option(names = "--port", paramLabel = "N", description = "0 takes any free port. Default: 8080.")
    private @Nullable Integer port;

    @Option(names = "--db", paramLabel = "FILE|jdbc:postgresql:…", description = SettingsFile.DB_HELP)
    private @Nullable String database;

    @Option(
            names = "--keep-days",
            paramLabel = "N",
            description = "How long an unfinished game with no move is kept. Default: 90.")
    private @Nullable Integer keepDays;

    @Option(
            names = "--claim-minutes",
            paramLabel = "N",
            description =
                    "How long a player may keep a game waiting before it can be claimed. Default: 4320, which is three days.")
    private @Nullable Integer claimMinutes;

    @Option(names = "--behind-proxy", description = "Take each client's address from X-Forwarded-For.")
    private @Nullable Boolean behindProxy;

    @Option(names = "--no-address-limits", description = "Lift the limits on one address, as for a load test.")
    private boolean noAddressLimits;

    @Option(names = "--name", paramLabel = "TEXT", description = "The club's name.")
    private @Nullable String name;

    @Option(names = "--contact", paramLabel = "TEXT", description = "How players can reach you.")
    private @Nullable String contact;

    @Option(names = "--privacy", paramLabel = "TEXT", description = "Your privacy notice.")
    private @Nullable String privacy;

    @Option(
            names = "--password",
            paramLabel = "TEXT",
            description =
                    "What everyone must know to use the server. Other users of this machine can see a flag, so prefer the settings file.")
    private @Nullable String password;

    @Option(names = "--lobby", negatable = true, description = "Public games and pairing. Default: on.")
    private @Nullable Boolean lobby;

    @Option(names = "--chat", negatable = true, description = "Typed chat in games by invitation. Default: on.")
    private @Nullable Boolean chat;

    public ServeCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        SettingsFile file = SettingsFile.read(config, System.getenv(), io.dataFolder());
        file.keepPrivate();
        Settings settings = settings(file);
        if (settings.database().equals(io.dataFolder().resolve("server.db").toString())) {
            makeDataFolder();
        }
        if (SettingsFile.isFile(settings.database())) {
            SqliteLibrary.load();
        }
        Server server = Server.start(settings);
        Interrupt interrupt = Interrupt.runs(server::close);
        try (interrupt) {
            io.out().println("Battleship is at " + server.address());
            server.networkAddress().ifPresent(this::invite);
            if (server.networkAddress().isEmpty() && !settings.behindProxy()) {
                io.out().println("Only this machine can open it. --host 0.0.0.0 lets others on the network in.");
            }
            io.out().flush();
            Thread.currentThread().join();
        }
        return 0;
    }

    Settings settings(SettingsFile file) {
        return new Settings(
                file.text("host", host, "127.0.0.1"),
                file.number("port", port, 8080, 0, 65_535),
                file.database(database),
                Duration.ofDays(file.number("keep-days", keepDays, 90, 1, Integer.MAX_VALUE)),
                Duration.ofMinutes(file.number("claim-minutes", claimMinutes, 4320, 1, Integer.MAX_VALUE)),
                !noAddressLimits && file.flag("address-limits", null, true),
                file.flag("behind-proxy", behindProxy, false),
                new Club(
                        file.text("name", name, ""),
                        file.text("contact", contact, ""),
                        file.text("privacy", privacy, ""),
                        file.text("password", password, ""),
                        file.flag("lobby", lobby, true),
                        file.flag("chat", chat, true)));
    }

    private void invite(String address) {
        io.out().println("Others on the network can open " + address);
        QrCodes.show(address, io.display());
    }

    private void makeDataFolder() {
        try {
            OwnerOnly.restrict(Files.createDirectories(io.dataFolder()));

        } catch (IOException failure) {
            throw new BadInput(BadInput.describe(failure) + ". Name a database with --db.").in(io.dataFolder());
        }
    }
}
