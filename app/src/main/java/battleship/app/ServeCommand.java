package battleship.app;

import battleship.console.draw.Ink;
import battleship.formats.input.BadInput;
import battleship.server.Server;
import battleship.server.Settings;
import battleship.server.http.QrCode;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Run the server and the browser game.")
final class ServeCommand implements Callable<Integer> {
    private final Io io;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "The address to listen on. 0.0.0.0 lets others on the network in. Default: 127.0.0.1.")
    private String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "0 takes any free port. Default: 8080.")
    private int port = 8080;

    @Option(names = "--db", paramLabel = "FILE|jdbc:postgresql:…", description = Databases.HELP)
    private @Nullable String database;

    @Option(
            names = "--keep-days",
            paramLabel = "N",
            description = "How long an unfinished game with no move is kept. Default: 90.")
    private int keepDays = 90;

    @Option(
            names = "--claim-minutes",
            paramLabel = "N",
            description =
                    "How long a player may keep a game waiting before it can be claimed. Default: 4320, which is three days.")
    private int claimMinutes = 4320;

    @Option(names = "--behind-proxy", description = "Take each client's address from X-Forwarded-For.")
    private boolean behindProxy;

    @Option(names = "--no-address-limits", description = "Lift the limits on one address, as for a load test.")
    private boolean noAddressLimits;

    ServeCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (port < 0 || port > 65_535) {
            throw new BadInput("--port is from 0 to 65535, not " + port + ".");
        }
        CommonOptions.atLeastOne("--keep-days", keepDays);
        CommonOptions.atLeastOne("--claim-minutes", claimMinutes);
        String where = Databases.named(database).orElseGet(this::usualDatabase);
        if (Databases.isFile(where)) {
            SqliteLibrary.load();
        }
        Server server = Server.start(new Settings(
                host,
                port,
                where,
                Duration.ofDays(keepDays),
                Duration.ofMinutes(claimMinutes),
                !noAddressLimits,
                behindProxy));
        Interrupt interrupt = Interrupt.runs(server::close);
        try (interrupt) {
            io.out().println("Battleship is at " + server.address());
            server.networkAddress().ifPresent(this::invite);
            if (server.networkAddress().isEmpty() && !behindProxy) {
                io.out().println("Only this machine can open it. --host 0.0.0.0 lets others on the network in.");
            }
            io.out().flush();
            Thread.currentThread().join();
        }
        return 0;
    }

    private void invite(String address) {
        io.out().println("Others on the network can open " + address);
        io.display()
                .print(new QrCode(address)
                        .lines().stream()
                                .map(line -> io.display().palette().paint(Ink.WHITE_ON_BLACK, line))
                                .toList());
    }

    private String usualDatabase() {
        try {
            Files.createDirectories(io.dataFolder());
            return Databases.usual(io).toString();
        } catch (IOException failure) {
            throw new BadInput(BadInput.describe(failure) + ". Name a database with --db.").in(io.dataFolder());
        }
    }
}
