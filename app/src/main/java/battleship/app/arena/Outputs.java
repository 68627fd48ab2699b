package battleship.app.arena;

import battleship.arena.Competition;
import battleship.formats.input.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The files that a hunt or a duel is asked to write. */
final class Outputs {
    @Option(names = "--save", paramLabel = "DIR", description = "Keep a record of each game.")
    private @Nullable Path save;

    @Option(names = "--log", paramLabel = "FILE", description = "Write a line of JSON for each game.")
    private @Nullable Path log;

    @Mixin
    private ReportOption report = new ReportOption();

    void prepare() {
        if (save != null) {
            try {
                Files.createDirectories(save);
            } catch (IOException failure) {
                throw new BadInput(BadInput.describe(failure) + ".").in(save);
            }
        }
        report().requireWritable();
    }

    void attachTo(Competition competition) {
        Optional.ofNullable(save).ifPresent(competition::saveIn);
        Optional.ofNullable(log).ifPresent(competition::logTo);
    }

    OutputFile report() {
        return report.file();
    }
}
