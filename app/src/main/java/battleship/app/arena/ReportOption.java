package battleship.app.arena;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The page of results, if one is wanted. */
final class ReportOption {
    @Option(names = "--report", paramLabel = "FILE", description = "Also write the results as an HTML page.")
    private @Nullable Path file;

    OutputFile file() {
        return new OutputFile(file);
    }
}
