package battleship.app.play;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.json.Json;
import battleship.solver.play.Level;
import battleship.terminal.Attempt;
import battleship.terminal.Io;
import battleship.terminal.dialogue.ScreenSession;
import battleship.terminal.local.GameList;
import battleship.terminal.local.LocalHost;
import battleship.terminal.online.Destination;
import battleship.terminal.online.Joining;
import battleship.terminal.online.Session;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "battleship",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        versionProvider = MenuCommand.Version.class,
        synopsisSubcommandLabel = "[COMMAND]",
        description = "Battleship. With no command, opens the start menu.")
public final class MenuCommand implements Callable<Integer> {
    private final Io io;

    @Option(names = "--plain", description = CommonOptions.PLAIN_HELP)
    private boolean plain;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"battleship " + Version.class.getPackage().getImplementationVersion()};
        }
    }

    public MenuCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        LocalHost host = new LocalHost(io, CommonOptions.random(null), new BotOptions());
        Screens.Levels levels = new Screens.Levels(
                Arrays.stream(Level.values())
                        .map(level -> new Screens.Opponent(level.toString(), level.description()))
                        .toList(),
                List.of(Level.values()).indexOf(Level.HARD));
        try (Session session = new Session(io, new Session.Options(Optional.empty(), io::ring))) {
            Screen menu = Screens.menu(
                    host,
                    levels,
                    () -> Attempt.of(() -> host.resume(Optional.empty())),
                    address -> Attempt.of(
                            () -> new Joining(io, session, Json.object()).firstScreen(Destination.parse(address))),
                    () -> Attempt.of(() -> host.daily(DailyCommand.today())),
                    () -> Attempt.of(() -> new GameList(io.dataFolder()).menu(host, 0)));
            new ScreenSession(
                            io,
                            host.warnings(),
                            plain,
                            Optional.of(session),
                            () -> session.farewell().or(host::farewell))
                    .hold(menu);
        } finally {
            host.close();
        }
        return 0;
    }
}
