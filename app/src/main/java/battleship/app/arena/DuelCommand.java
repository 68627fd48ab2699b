package battleship.app.arena;

import battleship.terminal.Io;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "A round robin, with 100 games at each table, or as many as --games says.")
final class DuelCommand extends Matches {
    @Option(names = "--resume", description = "Go on from where the same command was stopped.")
    private boolean resume;

    DuelCommand(Io io) {
        super(io);
    }

    @Override
    public Integer call() throws InterruptedException {
        return play(prepare(resume), Optional.empty());
    }

    @Override
    int usualGames() {
        return table().usualGames();
    }
}
