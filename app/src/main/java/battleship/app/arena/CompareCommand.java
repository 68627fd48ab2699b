package battleship.app.arena;

import static battleship.app.options.CommonOptions.require;

import battleship.arena.results.SequentialTest;
import battleship.terminal.Io;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description =
                "Play until it is clear whether the first of two bots is the better: at most 20000 games, or --games.")
final class CompareCommand extends Matches {
    @Option(names = "--margin", paramLabel = "ELO", description = "The gain to look for. Default: 20.")
    private double margin = 20;

    @Option(names = "--error-rate", paramLabel = "P", description = "The chance of each wrong answer. Default: 0.05.")
    private double errorRate = 0.05;

    CompareCommand(Io io) {
        super(io);
    }

    @Override
    public Integer call() throws InterruptedException {
        require(margin > 0 && margin <= 1000, "--margin is above 0 Elo, and at most 1000.");
        require(errorRate > 0 && errorRate < 0.5, "--error-rate is between 0 and 0.5, such as 0.05.");
        Ready ready = prepare(false);
        require(
                ready.plan().entries().size() == 2 && table().seats() == 2,
                "compare takes two bots, the new one first, at a table of two.");
        return play(ready, Optional.of(new SequentialTest(margin, errorRate)));
    }

    @Override
    int usualGames() {
        return 20_000;
    }
}
