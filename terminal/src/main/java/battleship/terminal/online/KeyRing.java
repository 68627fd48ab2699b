package battleship.terminal.online;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A user's keys for one address. None is overwritten: a server that does not know a key today may be running on another
 * database, or be restored from a backup tomorrow.
 */
record KeyRing(SecretFiles files, Path inUse) {

    Optional<String> current() {
        return SecretFiles.read(inUse);
    }

    /** Those that were in use before, and that the server did not know when it was last asked. */
    List<String> earlier() {
        return earlierFiles().stream()
                .flatMap(file -> SecretFiles.read(file).stream())
                .toList();
    }

    void use(String key) throws IOException {
        if (current().equals(Optional.of(key))) {
            return;
        }
        if (Files.exists(inUse)) {
            Files.move(inUse, beside(".earlier-" + UUID.randomUUID()));
        }
        files.write(inUse, key);
        for (Path file : earlierFiles()) {
            if (SecretFiles.read(file).equals(Optional.of(key))) {
                files.delete(file);
            }
        }
    }

    /** Keeps the current key as a private link, which only its owner takes up again. */
    Path putAway(String name, String link) throws IOException {
        Path file = beside("-" + name);
        files.write(file, link);
        files.delete(inUse);
        return file;
    }

    /** Its player is gone, at their own wish. */
    void forgetCurrent() throws IOException {
        files.delete(inUse);
    }

    /** Where a request for a new key waits for its answer. Sent again, it gets the same key. */
    Path replacement() {
        return beside(".replacing");
    }

    private List<Path> earlierFiles() {
        return files.startingWith(inUse.getFileName() + ".earlier-");
    }

    private Path beside(String ending) {
        return files.path(inUse.getFileName() + ending);
    }
}
