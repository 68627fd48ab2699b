package battleship.app.arena;

import battleship.arena.Duel;
import battleship.arena.TableFormat;
import battleship.arena.results.SequentialTest;
import battleship.formats.input.BadInput;
import battleship.rules.Rules;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A mode in which bots play each other. */
abstract class Matches extends Mode {
    @Mixin
    private TableOptions table = new TableOptions();

    @Option(names = "--save", paramLabel = "DIR", description = "Keep a record of each game.")
    private @Nullable Path save;

    @Mixin
    private ReportOption report = new ReportOption();

    Matches(Io io) {
        super(io);
    }

    @Override
    TableFormat format(Rules chosen) {
        return table.format(chosen);
    }

    @Override
    TableOptions table() {
        return table;
    }

    int play(Ready ready, Optional<SequentialTest> test) throws InterruptedException {
        if (save != null) {
            try {
                Files.createDirectories(save);
            } catch (IOException failure) {
                throw new BadInput(BadInput.describe(failure) + ".").in(save);
            }
        }
        return play(ready, report, plan -> new Duel(plan, Optional.ofNullable(save), test));
    }
}
