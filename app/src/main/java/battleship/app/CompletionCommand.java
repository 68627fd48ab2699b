package battleship.app;

import battleship.terminal.Io;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(description = "Print a completion script for bash and zsh.")
final class CompletionCommand implements Runnable {
    private final Io io;
    private final Supplier<CommandLine> commands;

    CompletionCommand(Io io, Supplier<CommandLine> commands) {
        this.io = io;
        this.commands = commands;
    }

    @Override
    public void run() {
        io.out().print(AutoComplete.bash("battleship", commands.get()));
    }
}
