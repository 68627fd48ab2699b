package battleship.terminal.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import battleship.coach.progress.ProgressLog;
import battleship.coach.progress.Store;
import battleship.formats.input.BadInput;
import battleship.formats.record.OwnersFiles;
import battleship.rules.Fleet;
import battleship.rules.words.Message;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Keeps the coach's progress. It has favourite fleets in it, so only its owner may read it. */
public final class CoachFile implements Store {
    private final Path file;
    private final Consumer<Message> warnings;
    private final List<String> unwritten = new ArrayList<>();

    private CoachFile(Path dataFolder, Consumer<Message> warnings) {
        file = dataFolder.resolve("coach.txt");
        this.warnings = warnings;
    }

    /** A disk that fails is reported, and never stops play. */
    public static ProgressLog open(Path dataFolder, Consumer<Message> warnings) {
        return new ProgressLog(new CoachFile(dataFolder, warnings), () -> now("uuuu-MM-dd'T'HH:mm:ss"));
    }

    public static List<Fleet> favourites(Path dataFolder) {
        return List.copyOf(open(dataFolder, unheard -> {}).now().favourites);
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public List<String> read() {
        try {
            return Stream.concat(text().lines(), unwritten.stream()).toList();
        } catch (IOException unreadable) {
            // It counts as damaged, so nothing is written over it.
            return List.of("");
        }
    }

    @Override
    public void add(String line) {
        unwritten.add(line);
        try {
            String before = text();
            write(file, before.isEmpty() || before.endsWith("\n") ? "" : "\n", unwritten, CREATE, APPEND);
            unwritten.clear();
        } catch (IOException failure) {
            warn(failure);
        }
    }

    @Override
    public void replace(List<String> lines) {
        String time = now("uuuu-MM-dd-HHmmss");
        Path next = file.resolveSibling("coach-" + time + ".new");
        try {
            Files.copy(file, file.resolveSibling("coach-damaged-" + time + ".txt"));
            write(next, "", lines, CREATE_NEW, WRITE);
            Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
            unwritten.clear();
        } catch (IOException failure) {
            warn(failure);
        }
    }

    private String text() throws IOException {
        return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    }

    private static void write(Path path, String lead, List<String> lines, OpenOption... how) throws IOException {
        OwnersFiles.createFolder(requireNonNull(path.toAbsolutePath().getParent()));
        try (FileChannel out = OwnersFiles.open(path, how)) {
            ByteBuffer bytes = UTF_8.encode(lead + String.join("\n", lines) + "\n");
            while (bytes.hasRemaining()) {
                out.write(bytes);
            }
        }
    }

    private void warn(IOException failure) {
        warnings.accept(
                Message.of("coach.progress.not-saved").with("file", name()).with("cause", BadInput.describe(failure)));
    }

    private static String now(String pattern) {
        return LocalDateTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern(pattern, Locale.ROOT));
    }
}
