package battleship.terminal.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.joining;

import battleship.formats.record.GameRecord;
import battleship.formats.record.OwnersFiles;
import battleship.rules.game.View;
import battleship.rules.presentation.Outcome;
import battleship.rules.words.Message;
import battleship.solver.play.Level;
import battleship.table.LevelResult;
import battleship.terminal.Attempt;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The record against each level, which outlasts the games' files. {@code results.txt} has a line for each finished game
 * of one person against one computer: its last checksum, the level, and won, lost or drawn.
 */
public final class LevelRecord {
    private final Path folder;
    private final Path file;

    public LevelRecord(Path dataFolder) {
        folder = dataFolder;
        file = dataFolder.resolve("results.txt");
    }

    /** A game's line, if it counts. */
    public static Optional<String> lineFor(GameRecord game) {
        return lineFor(game.tail().check(), game.last().publicView());
    }

    private static Optional<String> lineFor(String check, View last) {
        return LevelResult.of(last).map(result -> check + ending(result.level(), result.outcome()));
    }

    private static String ending(Level level, Outcome outcome) {
        String word = switch (outcome) {
            case WIN -> "won";
            case DRAW -> "drawn";
            case LOSS -> "lost";
        };
        return " " + level + " " + word;
    }

    /** Counts the games from before there was a log, before any can be deleted. */
    void begin(SavedGames saved) {
        if (!Files.exists(file) && Files.isWritable(folder)) {
            Attempt.of(saved::all).value().filter(games -> !games.isEmpty()).ifPresent(this::takeIn);
        }
    }

    /** Counts a game that has just ended, even if a seed has made it the same as an earlier one. */
    public void add(String check, View last) {
        lineFor(check, last).ifPresent(line -> append(logged -> List.of(line)));
    }

    /** Counts those of these records that have not been counted. */
    public void takeIn(List<Path> records) {
        including(records.stream()
                .flatMap(record -> Attempt.of(() -> GameRecord.read(record)).value().stream())
                .flatMap(game -> lineFor(game).stream())
                .toList());
    }

    /** A sentence for each level, once the games with these lines are counted too. */
    public List<Message> sentences(List<String> ofSavedGames) {
        List<String> lines = ofSavedGames.isEmpty() && !Files.exists(file) ? List.of() : including(ofSavedGames);
        return Arrays.stream(Level.values())
                .flatMap(level -> sentence(lines, level).stream())
                .toList();
    }

    Optional<Message> against(Level level) {
        return sentence(read(), level);
    }

    /** The level above the highest that has been beaten, and for a newcomer medium. */
    public Level levelToTry() {
        List<String> lines = read();
        Level toTry = Level.MEDIUM;
        for (Level level : Level.values()) {
            if (count(lines, level, Outcome.WIN) > 0) {
                toTry = new LevelResult(level, Outcome.WIN).nextToTry().orElse(level);
            }
        }
        return toTry;
    }

    private static Optional<Message> sentence(List<String> lines, Level level) {
        long won = count(lines, level, Outcome.WIN);
        long lost = count(lines, level, Outcome.LOSS);
        long drawn = count(lines, level, Outcome.DRAW);
        return won + lost + drawn == 0
                ? Optional.empty()
                : Optional.of(Message.of("saved.record")
                        .with("level", level.toString())
                        .with("won", won)
                        .with("lost", lost)
                        .with("count", drawn));
    }

    private static long count(List<String> lines, Level level, Outcome outcome) {
        return lines.stream()
                .filter(line -> line.endsWith(ending(level, outcome)))
                .count();
    }

    private List<String> including(List<String> wanted) {
        return append(logged -> {
            Map<String, Integer> unmatched = new HashMap<>();
            logged.forEach(line -> unmatched.merge(line, 1, Integer::sum));
            List<String> missing = new ArrayList<>();
            for (String line : wanted) {
                if (unmatched.merge(line, -1, Integer::sum) < 0) {
                    missing.add(line);
                }
            }
            return missing;
        });
    }

    /** Gives all the lines. One that the disk does not take is found missing again, while its game's file is there. */
    private List<String> append(UnaryOperator<List<String>> choosing) {
        // A file's lock keeps other programs out, but not other threads.
        synchronized (LevelRecord.class) {
            try (FileChannel log = OwnersFiles.open(
                    OwnersFiles.createFolder(folder).resolve(file.getFileName()), CREATE, READ, WRITE)) {
                log.lock();
                String text = new String(Channels.newInputStream(log).readAllBytes(), UTF_8);
                List<String> more = choosing.apply(text.lines().toList());
                String lead = text.isEmpty() || text.endsWith("\n") ? "" : "\n";
                Channels.newOutputStream(log)
                        .write(more.stream()
                                .map(line -> line + "\n")
                                .collect(joining("", lead, ""))
                                .getBytes(UTF_8));
                return Stream.concat(text.lines(), more.stream()).toList();
            } catch (IOException readOnly) {
                List<String> logged = read();
                return Stream.concat(logged.stream(), choosing.apply(logged).stream())
                        .toList();
            }
        }
    }

    private List<String> read() {
        try {
            return new String(Files.readAllBytes(file), UTF_8).lines().toList();
        } catch (IOException none) {
            return List.of();
        }
    }
}
