package battleship.app.arena;

import battleship.arena.Duel;
import battleship.arena.TableFormat;
import battleship.arena.results.SequentialTest;
import battleship.rules.Rules;
import battleship.terminal.Io;
import java.util.Optional;
import picocli.CommandLine.Mixin;

/** A mode in which bots play each other. */
abstract class Matches extends Mode {
    @Mixin
    private TableOptions table = new TableOptions();

    @Mixin
    private Outputs outputs = new Outputs();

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
        return play(ready, outputs, plan -> new Duel(plan, test));
    }
}
