package battleship.app;

import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.fairplay.Terms;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.rules.game.Attribution;
import battleship.rules.game.Seas;
import battleship.solver.play.Level;
import battleship.terminal.online.Api;
import battleship.terminal.online.Session;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
final class MenuCommand implements Callable<Integer> {
    private final Io io;

    @Option(names = "--plain", description = CommonOptions.PLAIN_HELP)
    private boolean plain;

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"battleship " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    MenuCommand(Io io) {
        this.io = io;
    }

    @Override
    public Integer call() throws IOException {
        LocalHost host = new LocalHost(io, CommonOptions.random(null));
        List<Screens.Opponent> levels = Stream.concat(Stream.of(Level.HARD), Arrays.stream(Level.values()))
                .distinct()
                .map(level -> new Screens.Opponent(level.toString(), level.description()))
                .toList();
        try (Session session = new Session(io.dataFolder(), (game, placer) -> {})) {
            Screen menu = Screens.menu(
                    host,
                    levels,
                    () -> attempt(() -> host.resume(Optional.empty())),
                    address -> attempt(() -> online(address, session)),
                    () -> attempt(() -> host.daily(DailyCommand.today())));
            new ScreenSession(
                            io,
                            host.warnings(),
                            plain,
                            Optional.of(session),
                            () -> session.current()
                                    .map(game -> session.farewell())
                                    .or(host::farewell))
                    .hold(menu);
        } finally {
            host.close();
        }
        return 0;
    }

    private Screen online(String address, Session session) {
        if (address.contains("/g/")) {
            return Joining.firstScreen(io, session, Api.Link.parse(address), Json.object());
        }
        Terms classic = new Terms(Preset.CLASSIC.rules(), Seas.SEPARATE, Attribution.NAMED, 0);
        return Screens.game(session.host(new Api(address), Json.object(), classic), session);
    }

    private static Verdict<Screen> attempt(Supplier<Screen> opening) {
        try {
            return Verdict.accept(opening.get());
        } catch (BadInput | Api.Declined fault) {
            return Verdict.refuse(Reason.NOT_NOW.because(fault.sentence()));
        }
    }
}
