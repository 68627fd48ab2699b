package battleship.app;

import battleship.console.screen.Screens;
import battleship.formats.input.BadInput;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import battleship.solver.play.Level;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "battleship",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        versionProvider = MenuCommand.Version.class,
        synopsisSubcommandLabel = "[COMMAND]",
        description = "Battleship. With no command, opens the start menu.")
final class MenuCommand implements Runnable {
    private final Io io;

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
    public void run() {
        LocalHost host = new LocalHost(io, Choices.random(null));
        List<String> levels = Stream.concat(Stream.of(Level.HARD), Arrays.stream(Level.values()))
                .distinct()
                .map(Level::toString)
                .toList();
        host.hold(Screens.menu(host, levels, () -> {
            try {
                return Verdict.accept(host.resume(Optional.empty()));
            } catch (BadInput fault) {
                return Verdict.refuse(Reason.NOT_NOW.because(String.valueOf(fault.getMessage())));
            }
        }));
    }
}
