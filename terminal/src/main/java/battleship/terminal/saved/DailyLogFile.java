package battleship.terminal.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import battleship.formats.input.BadInput;
import battleship.rules.daily.DailyLog;
import battleship.rules.words.Message;
import battleship.terminal.Warnings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Keeps the log of daily hunts. A disk that fails is reported, and never stops play. */
public final class DailyLogFile {
    private final Path file;
    private final Warnings warnings;
    private final List<String> unwritten = new ArrayList<>();

    public DailyLogFile(Path dataFolder, Warnings warnings) {
        file = dataFolder.resolve("daily.txt");
        this.warnings = warnings;
    }

    public DailyLog read() {
        List<String> lines = new ArrayList<>(text().lines().toList());
        lines.addAll(unwritten);
        return new DailyLog(lines);
    }

    /** Unless it is there already. */
    public void add(String line) {
        if (read().lines().contains(line)) {
            return;
        }
        String before = text();
        String lead = before.isEmpty() || before.endsWith("\n") ? "" : "\n";
        try {
            Files.writeString(file, lead + line + "\n", CREATE, APPEND);
        } catch (IOException failure) {
            unwritten.add(line);
            warnings.add(Message.of("daily.not-logged")
                    .with("file", file.toString())
                    .with("cause", BadInput.describe(failure)));
        }
    }

    private String text() {
        try {
            return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        } catch (IOException failure) {
            throw BadInput.of(failure).in(file);
        }
    }
}
