package battleship.app.study;

import battleship.app.options.CommonOptions;
import battleship.app.options.PlainOption;
import battleship.coach.puzzles.PuzzleMaker;
import battleship.coach.puzzles.Puzzles;
import battleship.formats.json.Json;
import battleship.terminal.Io;
import java.security.SecureRandom;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Solve positions that have a provably best shot, or print them as JSON Lines.")
public final class PuzzleCommand implements Runnable {
    private final Io io;

    @Option(
            names = "--count",
            paramLabel = "N",
            description = "How many new ones to make. Default: 1 with --json, and otherwise no end.")
    private @Nullable Long count;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Makes the same puzzles on every machine. They are not rated.")
    private @Nullable Long seed;

    @Option(names = "--json", description = "One line of JSON for each puzzle, with its answer.")
    private boolean json;

    @Mixin
    private PlainOption plain = new PlainOption();

    public PuzzleCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        long wanted = count == null ? (json ? 1 : Long.MAX_VALUE) : count;
        CommonOptions.atLeastOne("--count", wanted);
        PuzzleMaker maker = new PuzzleMaker(seed == null ? new SecureRandom().nextLong() : seed);
        if (json) {
            for (long made = 0; made < wanted && !io.out().checkError(); made++) {
                io.display().print(List.of(Json.write(maker.next().json())));
            }
        } else if (seed == null && count == null) {
            CoachCommand.hold(io, plain.isGiven(), screens -> screens.open("puzzles"));
        } else {
            CoachCommand.hold(io, plain.isGiven(), screens -> screens.of(Puzzles.series(maker, wanted)));
        }
    }
}
