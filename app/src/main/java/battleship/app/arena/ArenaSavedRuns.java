package battleship.app.arena;

import battleship.arena.Competition;
import battleship.arena.SavedRun;
import battleship.arena.roster.Entry;
import battleship.formats.Sha256;
import battleship.formats.input.BadInput;
import battleship.formats.json.Json;
import battleship.formats.json.RulesJson;
import battleship.rules.Rules;
import battleship.terminal.Io;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps an unfinished run in the data folder, where the same command, from the same folder, finds it again. */
final class ArenaSavedRuns {
    /** A run that is killed outright loses no more than this, and the parts that were under way. */
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(15);

    private final Io io;
    private final Path folder;
    private final String prefix;
    private final boolean isWhole;
    private long savedAt = System.nanoTime();
    private boolean hasComplained;

    /** Only a whole run is kept, and not one that looks at a single game. */
    ArenaSavedRuns(Io io, String commandLine, Rules rules, List<Entry> entries, boolean isWhole) {
        this.io = io;
        this.isWhole = isWhole;
        folder = io.dataFolder().resolve("contests");
        StringJoiner run = new StringJoiner("\n");
        run.add(Path.of("").toAbsolutePath().toString()).add(commandLine).add(Json.write(RulesJson.write(rules)));
        entries.forEach(entry -> run.add(entry.label()).add(entry.command()));
        prefix = Sha256.hex(run.toString()).substring(0, 24) + "-";
    }

    /** With this seed, or else with any. */
    SavedRun latest(@Nullable Long seed) {
        File[] found = folder.toFile()
                .listFiles((in, name) -> seed == null ? name.startsWith(prefix) : name.equals(prefix + seed));
        return Stream.ofNullable(found)
                .flatMap(Arrays::stream)
                .max(Comparator.comparingLong(File::lastModified))
                .map(file -> SavedRun.read(file.toPath()))
                .orElseThrow(() -> new BadInput("There is no unfinished run with these entrants and options from this"
                        + " folder. To start one, leave out --resume."));
    }

    synchronized void saveIfDue(Competition competition) {
        if (System.nanoTime() - savedAt > BETWEEN_SAVES.toNanos()) {
            save(competition);
        }
    }

    /** Says whether there is now something to resume. A disk that fails never stops the games. */
    synchronized boolean save(Competition competition) {
        Optional<SavedRun> saved = competition.snapshot().filter(any -> isWhole);
        try {
            if (saved.isPresent()) {
                saved.get().write(folder.resolve(prefix + saved.get().seed()));
            }
            return saved.isPresent();
        } catch (IOException failure) {
            if (!hasComplained) {
                io.complain("This run cannot be resumed: " + folder + ": " + BadInput.describe(failure) + ".");
            }
            hasComplained = true;
            return false;
        } finally {
            savedAt = System.nanoTime();
        }
    }

    /** One that cannot be removed does no harm: resuming it plays the rest again. */
    synchronized void forget(long seed) {
        if (isWhole) {
            folder.resolve(prefix + seed).toFile().delete();
        }
    }
}
