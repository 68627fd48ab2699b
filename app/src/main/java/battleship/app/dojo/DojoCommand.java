package battleship.app.dojo;

import battleship.terminal.Io;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        description = "Teach with Battleship: the kata with no conditionals, or the solo game as an assignment.",
        synopsisSubcommandLabel = "COMMAND")
public final class DojoCommand {
    private DojoCommand() {}

    public static CommandLine withSubcommands(Io io) {
        return new CommandLine(new DojoCommand())
                .addSubcommand("start", new DojoStartCommand(io))
                .addSubcommand("check", new DojoCheckCommand(io))
                .addSubcommand("test", new DojoTestCommand(io));
    }
}
