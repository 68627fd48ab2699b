package battleship.terminal.online;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.input.FileLocks;
import battleship.formats.record.OwnersFiles;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder of files for their owner's eyes only. One that is in use is locked, so two people can share an account. */
final class SecretFiles implements AutoCloseable {
    private final Path folder;
    private final Map<Path, FileChannel> held = new HashMap<>();

    SecretFiles(Path folder) {
        this.folder = folder;
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    /** The text of a file, unless it is missing or cannot be read. */
    static Optional<String> read(Path file) {
        try {
            return Optional.of(Files.readString(file).strip());
        } catch (IOException none) {
            return Optional.empty();
        }
    }

    /** None, if the folder is missing or cannot be read. */
    List<Path> startingWith(String prefix) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(file -> file.getFileName().toString().startsWith(prefix))
                    .sorted()
                    .toList();
        } catch (IOException noFolder) {
            return List.of();
        }
    }

    /** Holds a file and gives its text, unless it is missing or another program holds it. */
    Optional<String> claim(Path file) throws IOException {
        release(file);
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE);
            held.put(file, channel);
            // Closing any other handle on the file would drop the lock, so it is read through this one.
            return FileLocks.claim(channel) && Files.exists(file)
                    ? Optional.of(new String(Channels.newInputStream(channel).readAllBytes(), UTF_8))
                    : Optional.empty();
        } catch (NoSuchFileException justDeleted) {
            return Optional.empty();
        }
    }

    /** Holds an empty file, unless another program does. */
    boolean lock(Path file) throws IOException {
        release(file);
        OwnersFiles.createFolder(folder);
        FileChannel channel = OwnersFiles.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        held.put(file, channel);
        return FileLocks.claim(channel);
    }

    void write(Path file, String text) throws IOException {
        writeAndHold(file, text);
        release(file);
    }

    /** The file is locked before it has its name, so nobody else can claim it first. */
    void writeAndHold(Path file, String text) throws IOException {
        release(file);
        // A temporary file is for its owner's eyes only.
        Path draft = Files.createTempFile(OwnersFiles.createFolder(folder), "new", "");
        try {
            FileChannel channel = FileChannel.open(Files.writeString(draft, text), StandardOpenOption.WRITE);
            held.put(file, channel);
            FileLocks.claim(channel);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
        release(file);
    }

    void release(Path file) throws IOException {
        FileChannel channel = held.remove(file);
        if (channel != null) {
            channel.close();
        }
    }

    @Override
    public void close() throws IOException {
        for (FileChannel channel : held.values()) {
            channel.close();
        }
    }
}
