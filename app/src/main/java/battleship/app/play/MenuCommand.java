package battleship.app.play;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.app.options.PlainOption;
import battleship.console.screen.Screen;
import battleship.formats.json.Json;
import battleship.terminal.Attempt;
import battleship.terminal.Io;
import battleship.terminal.dialogue.ScreenSession;
import battleship.terminal.local.LocalHost;
import battleship.terminal.local.MainMenu;
import battleship.terminal.online.Destination;
import battleship.terminal.online.Joining;
import battleship.terminal.online.Session;
import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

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

    @Mixin
    private PlainOption plain = new PlainOption();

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

        try (Session session = new Session(io, new Session.Options(Optional.empty(), io::ring))) {
            session.returnTo(host::menu);
            Screen menu = new MainMenu(
                            io,
                            host,
                            () -> LocalDateTime.now(ZoneId.systemDefault()),
                            address -> Attempt.of(() ->
                                    new Joining(io, session, Json.object()).firstScreen(Destination.parse(address))))
                    .open();
            new ScreenSession(
                            io,
                            host.warnings(),
                            plain.isGiven(),
                            Optional.of(session),
                            () -> session.farewell().or(host::farewell))
                    .hold(menu);
        } finally {
            host.close();
        }
        return 0;
    }
}
