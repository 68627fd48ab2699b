package battleship.terminal.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.stream.Collectors.joining;

import battleship.console.draw.Guess;
import battleship.console.draw.Guesses;
import battleship.console.screen.Notebook;
import battleship.console.screen.Pencilling;
import battleship.formats.input.BadInput;
import battleship.formats.record.OwnersFiles;
import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.View;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import battleship.table.LevelResult;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is known of one game beside its record: pencil marks, whether it had hints, and the player's accuracy. Each is a
 * line of a file in the data folder's {@code notes}. A line that cannot be read is passed over.
 */
public final class GameNotes implements Notebook {
    private static final String HINTS = "hints";
    private static final Pattern ACCURACY = Pattern.compile("accuracy (\\d{1,3})");
    private static final Pattern PENCIL = Pattern.compile("pencil (\\w+) (\\w+) (\\d{1,3}) (\\d{1,3}) (\\w+)");

    private final Path folder;
    private final Path file;
    private final LevelRecord levelRecord;
    private final Consumer<Message> warn;

    /** A game is known by its record's path, or by its link. */
    public GameNotes(Path dataFolder, String game, Consumer<Message> warn) {
        folder = dataFolder.resolve("notes");
        file = folder.resolve(UUID.nameUUIDFromBytes(game.getBytes(UTF_8)).toString());
        levelRecord = new LevelRecord(dataFolder);
        this.warn = warn;
    }

    public static GameNotes of(Path dataFolder, Path record, Consumer<Message> warn) {
        return new GameNotes(dataFolder, record.toAbsolutePath().normalize().toString(), warn);
    }

    /** For a new game in a file whose name an earlier one had. */
    public void forget() {
        file.toFile().delete();
    }

    @Override
    public Guesses guesses() {
        Guesses guesses = Guesses.NONE;
        for (Matcher mark : found(PENCIL)) {
            try {
                guesses = guesses.with(
                        Seat.valueOf(mark.group(1)),
                        List.of(Seat.valueOf(mark.group(2))),
                        List.of(new Cell(Integer.parseInt(mark.group(3)), Integer.parseInt(mark.group(4)))),
                        Guess.valueOf(mark.group(5)));
            } catch (IllegalArgumentException torn) {
                // The marks before and after it still count.
            }
        }
        return guesses;
    }

    @Override
    public void pencilled(Seat guesser, Pencilling marks) {
        add(marks.owners().stream()
                .flatMap(owner -> marks.cells().stream()
                        .map(cell -> String.join(
                                " ",
                                "pencil",
                                guesser.name(),
                                owner.name(),
                                cell.column() + " " + cell.row(),
                                marks.guess().name())))
                .collect(joining("\n")));
    }

    @Override
    public Hint hinted(Hint hint) {
        if (!hadHints()) {
            add(HINTS);
        }
        return hint;
    }

    public boolean hadHints() {
        return lines().contains(HINTS);
    }

    /** It is known once the game has been graded. */
    public Optional<Integer> accuracy() {
        return found(ACCURACY).stream()
                .map(line -> Integer.valueOf(line.group(1)))
                .reduce((earlier, later) -> later);
    }

    public void graded(int accuracy) {
        if (!accuracy().equals(Optional.of(accuracy))) {
            add(String.join(" ", "accuracy", Integer.toString(accuracy)));
        }
    }

    @Override
    public List<Message> remarks(View end) {
        List<Message> facts = new ArrayList<>();
        LevelResult.of(end)
                .flatMap(result -> levelRecord.against(result.level()))
                .ifPresent(facts::add);
        if (hadHints()) {
            facts.add(Message.of("over.with-hints"));
        }
        return facts.isEmpty() ? facts : List.of(Message.of("facts").with("facts", facts));
    }

    private List<Matcher> found(Pattern kind) {
        return lines().stream().map(kind::matcher).filter(Matcher::matches).toList();
    }

    private List<String> lines() {
        try {
            return new String(Files.readAllBytes(file), UTF_8).lines().toList();
        } catch (IOException none) {
            return List.of();
        }
    }

    /** The line break comes first, so that a line that was cut short spoils no other. */
    private void add(String lines) {
        try (OutputStream out = Channels.newOutputStream(
                OwnersFiles.open(OwnersFiles.createFolder(folder).resolve(file.getFileName()), CREATE, APPEND))) {
            out.write(("\n" + lines).getBytes(UTF_8));
        } catch (IOException failure) {
            warn.accept(Message.of("saving.notes-failed").with("cause", BadInput.describe(failure)));
        }
    }
}
