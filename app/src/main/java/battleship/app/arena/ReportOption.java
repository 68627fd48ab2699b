package battleship.app.arena;

import battleship.formats.input.BadInput;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The page of results, if one is wanted. */
final class ReportOption {
    @Option(names = "--report", paramLabel = "FILE", description = "Also write the results as an HTML page.")
    private @Nullable Path file;

    /** A long run must not end in a file that could never have been written. */
    void requireWritable() {
        if (file != null) {
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null
                    || Files.isDirectory(file)
                    || !Files.isDirectory(folder)
                    || !Files.isWritable(Files.exists(file) ? file : folder)) {
                throw new BadInput("The report cannot be written there.").in(file);
            }
        }
    }

    /** Says whether all went well. */
    boolean write(Supplier<String> page, Io io) {
        try {
            if (file != null) {
                Files.writeString(file, page.get());
            }
            return true;
        } catch (IOException failure) {
            io.complain("Cannot write " + file + ": " + BadInput.describe(failure) + ".");
            return false;
        }
    }
}
