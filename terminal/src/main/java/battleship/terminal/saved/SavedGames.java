package battleship.terminal.saved;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.formats.input.BadInput;
import battleship.formats.record.OwnersFiles;
import battleship.rules.daily.Daily;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The data folder: records in {@code games}, and in {@code unfinished} a note with the path of each game that can
 * be resumed, wherever it was saved. {@code finished} has such notes for the finished games that are elsewhere.
 */
public final class SavedGames {
    private final Path games;
    private final Path unfinished;
    private final Path finished;
    private final LevelRecord levelRecord;

    public SavedGames(Path dataFolder) {
        games = dataFolder.resolve("games");
        unfinished = dataFolder.resolve("unfinished");
        finished = dataFolder.resolve("finished");
        levelRecord = new LevelRecord(dataFolder);
    }

    public LevelRecord levelRecord() {
        return levelRecord;
    }

    public Path newFile() {
        makeFolder();
        String time = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss", Locale.ROOT));
        return games.resolve(time + "-" + HexFormat.of().toHexDigits(new SplittableRandom().nextInt(), 6) + ".jsonl");
    }

    /** The record of the day's one try. */
    public Path fileOf(Daily daily) {
        makeFolder();
        return games.resolve(daily.rules().name() + ".jsonl");
    }

    /** Whether a record is the day's one try, and not a copy of it. */
    public boolean isFileOf(Daily daily, Path record) {
        try {
            return Files.isSameFile(fileOf(daily), record);
        } catch (IOException missing) {
            return false;
        }
    }

    /** Gives the failure, if there is one. */
    Optional<IOException> markUnfinished(Path record) {
        return writeNote(unfinished, record);
    }

    /** A note that cannot be removed does no harm: resuming its game shows the result. */
    public void markFinished(Path record) {
        note(unfinished, record).toFile().delete();
        if (!Path.of(absolute(record)).startsWith(absolute(games))) {
            writeNote(finished, record);
        }
    }

    /** Every record that is still there, the latest first. */
    public List<Path> all() {
        Stream<File> kept = Stream.ofNullable(games.toFile().listFiles((folder, name) -> name.endsWith(".jsonl")))
                .flatMap(Arrays::stream);
        return latestFirst(Stream.of(kept, noted(unfinished).stream(), noted(finished).stream())
                        .flatMap(files -> files))
                .toList();
    }

    public Optional<Path> latestUnfinished() {
        return latestFirst(noted(unfinished).stream()).findFirst();
    }

    private void makeFolder() {
        try {
            OwnersFiles.createFolder(games);
        } catch (IOException failure) {
            // It is reported when the record is first written.
        }
    }

    private static Stream<Path> latestFirst(Stream<File> records) {
        return records.filter(File::isFile)
                .map(file -> new File(absolute(file.toPath())))
                .distinct()
                .sorted(Comparator.comparingLong(File::lastModified)
                        .thenComparing(File::getName)
                        .reversed())
                .map(File::toPath);
    }

    private static List<File> noted(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> notes = Files.list(folder)) {
            List<File> records = new ArrayList<>();
            for (Path note : notes.toList()) {
                records.add(new File(new String(Files.readAllBytes(note), UTF_8)));
            }
            return records;
        } catch (IOException failure) {
            throw BadInput.of(failure).in(folder);
        }
    }

    private static Optional<IOException> writeNote(Path folder, Path record) {
        try {
            OwnersFiles.createFolder(folder);
            Files.writeString(note(folder, record), absolute(record));
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.of(failure);
        }
    }

    private static Path note(Path folder, Path record) {
        return folder.resolve(
                UUID.nameUUIDFromBytes(absolute(record).getBytes(UTF_8)).toString());
    }

    private static String absolute(Path record) {
        return record.toAbsolutePath().normalize().toString();
    }
}
