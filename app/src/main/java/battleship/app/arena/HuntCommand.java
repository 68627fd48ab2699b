package battleship.app.arena;

import battleship.arena.Hunt;
import battleship.arena.TableFormat;
import battleship.rules.Rules;
import battleship.terminal.Io;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Each bot sinks the same fleets: 1000, or as many as --games says.")
final class HuntCommand extends Mode {
    @Option(
            names = "--fleets",
            paramLabel = "PLACER",
            description = "Who hides the fleets: uniform (default), edge-loving, never-touching or a BOT.")
    private @Nullable String fleets;

    @Option(names = "--resume", description = "Go on from where the same command was stopped.")
    private boolean resume;

    @Mixin
    private ReportOption report = new ReportOption();

    HuntCommand(Io io) {
        super(io);
    }

    @Override
    public Integer call() throws InterruptedException {
        return play(prepare(resume), report, plan -> new Hunt(plan, hider()));
    }

    @Override
    int usualGames() {
        return 1000;
    }

    @Override
    TableFormat format(Rules chosen) {
        return TableFormat.ALONE;
    }

    @Override
    Optional<String> hider() {
        return Optional.ofNullable(fleets);
    }
}
