package battleship.app.arena;

import battleship.formats.input.BadInput;
import battleship.terminal.Io;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A file to write at the end of a run, if one is wanted. */
public record OutputFile(@Nullable Path file) {
    /** A long run must not end in a file that could never have been written. */
    public void requireWritable() {
        if (file != null) {
            Path folder = file.toAbsolutePath().getParent();
            if (folder == null
                    || Files.isDirectory(file)
                    || !Files.isDirectory(folder)
                    || !Files.isWritable(Files.exists(file) ? file : folder)) {
                throw new BadInput("The file cannot be written there.").in(file);
            }
        }
    }

    /** Says whether all went well. */
    public boolean write(Supplier<String> text, Io io) {
        try {
            if (file != null) {
                Files.writeString(file, text.get());
            }
            return true;
        } catch (IOException failure) {
            io.complain("Cannot write " + file + ": " + BadInput.describe(failure) + ".");
            return false;
        }
    }
}
