package battleship.app;

import battleship.terminal.Io;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(description = "Print a completion script for bash and zsh.")
record CompletionCommand(Io io, Supplier<CommandLine> commands) implements Runnable {

    @Override
    public void run() {
        io.out().print(AutoComplete.bash("battleship", commands.get()));
    }
}
