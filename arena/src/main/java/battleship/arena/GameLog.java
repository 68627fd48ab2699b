package battleship.arena;

import static java.nio.charset.StandardCharsets.UTF_8;

import battleship.arena.results.BotResult;
import battleship.bots.Forfeit;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;

/** A file with a line of JSON for each game, written as the game ends. Threads may share it. */
final class GameLog implements AutoCloseable {
    private static final Pattern WHOLE_LINE = Pattern.compile("\\{\"game\":(\\d{1,18}),.*}");

    private final Path file;
    private final OutputStream out;

    private GameLog(Path file, OutputStream out) {
        this.file = file;
        this.out = out;
    }

    static GameLog start(Path file) {
        try {
            return new GameLog(file, Files.newOutputStream(file));
        } catch (IOException failure) {
            throw BadInput.of(failure).in(file);
        }
    }

    /** It keeps the lines of the games that will not be played again. */
    static GameLog resume(Path file, LongPredicate isKept) {
        if (!Files.isRegularFile(file)) {
            return start(file);
        }
        try {
            Path draft = Files.createTempFile("battleship", ".jsonl");
            try {
                Files.copy(file, draft, StandardCopyOption.REPLACE_EXISTING);
                GameLog log = start(file);
                try (BufferedReader earlier = new BufferedReader(new FileReader(draft.toFile(), UTF_8))) {
                    earlier.lines()
                            .map(WHOLE_LINE::matcher)
                            .filter(line -> line.matches() && isKept.test(Long.parseLong(line.group(1))))
                            .forEach(line -> log.write(line.group()));
                }
                return log;
            } finally {
                Files.delete(draft);
            }
        } catch (IOException failure) {
            throw BadInput.of(failure).in(file);
        }
    }

    /** The results are in the order of the seats, and each has its record's file or none. Only a hunt has a fleet. */
    void add(long game, List<BotResult> results, List<Optional<Path>> records, Optional<JsonNode> fleet) {
        ObjectNode line = Json.object().put("game", game);
        ArrayNode bots = line.putArray("bots");
        for (BotResult result : results) {
            boolean gaveUpAHunt = fleet.isPresent() && result.fault().isPresent();
            Optional<Path> record = records.get(bots.size());
            bots.addObject()
                    .put("bot", result.bot())
                    .put("name", result.label())
                    .put("won", result.end() != BotResult.End.LOST)
                    .put("shots", gaveUpAHunt ? null : result.fired().size())
                    .put("place", fleet.isPresent() ? null : result.cost() / 2.0)
                    .put("forfeit", result.fault().map(Forfeit.Account::brief).orElse(null))
                    .put("record", record.map(Path::toString).orElse(null));
        }
        fleet.ifPresent(ships -> line.set("ships", ships));
        write(Json.write(line));
    }

    private synchronized void write(String line) {
        try {
            out.write((line + "\n").getBytes(UTF_8));
        } catch (IOException failure) {
            throw RecordFolder.cannotWrite(file, failure);
        }
    }

    @Override
    public void close() {
        try {
            out.close();
        } catch (IOException failure) {
            throw RecordFolder.cannotWrite(file, failure);
        }
    }
}
