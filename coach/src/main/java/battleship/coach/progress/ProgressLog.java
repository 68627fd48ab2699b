package battleship.coach.progress;

import battleship.coach.proof.Codes;
import battleship.coach.proof.Position;
import battleship.coach.proof.Theme;
import battleship.formats.json.Json;
import battleship.rules.Fleet;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads a player's progress and adds to it. Lines are only ever added, so two windows cannot undo each other's work.
 * While a line cannot be read nothing is written, and what is new lasts as long as this object.
 */
public final class ProgressLog {
    private static final String FORMAT = "battleship-coach";
    private static final int VERSION = 1;
    public static final String HEADER = FORMAT + " " + VERSION;

    private final Store store;
    private final Supplier<String> clock;
    private final List<String> unsaved = new ArrayList<>();
    private final List<String> readable = new ArrayList<>();
    private List<String> read = List.of();
    private Progress progress = new Progress();

    /** The first line that cannot be read, from 1, or 0. */
    private int damagedLine;

    private boolean isNewer;

    /** The clock gives the player's own time, as {@code 2026-12-25T09:30:00}. */
    public ProgressLog(Store store, Supplier<String> clock) {
        this.store = store;
        this.clock = clock;
    }

    /** With whatever another window has added. */
    public Progress now() {
        List<String> lines = new ArrayList<>(store.read());
        lines.addAll(unsaved);
        if (lines.size() < read.size() || !lines.subList(0, read.size()).equals(read)) {
            progress = new Progress();
            read = List.of();
            readable.clear();
            damagedLine = 0;
            isNewer = false;
        }
        for (int at = read.size(); at < lines.size(); at++) {
            take(lines.get(at), at + 1);
        }
        read = lines;
        return progress;
    }

    public String today() {
        return clock.get().substring(0, 10);
    }

    /** Why nothing is being saved, if it is not. */
    public Optional<Message> trouble() {
        now();
        if (isNewer) {
            return Optional.of(Message.of("coach.progress.newer").with("file", store.name()));
        }
        return Optional.of(Message.of("coach.progress.damaged")
                        .with("file", store.name())
                        .with("line", damagedLine))
                .filter(damaged -> damagedLine > 0);
    }

    public boolean canRepair() {
        return trouble().isPresent() && !isNewer;
    }

    /** Goes on from the lines that can be read. The store keeps a copy of the rest. */
    public void repair() {
        if (canRepair()) {
            store.replace(Stream.concat(Stream.of(HEADER), readable.stream()).toList());
            if (store.read().size() == 1 + readable.size()) {
                unsaved.clear();
            }
        }
    }

    public void answered(String puzzle, Theme theme, int difficulty, boolean isSolved) {
        add("puzzle", puzzle, Json.word(theme), Integer.toString(difficulty), word(isSolved));
    }

    public void answeredDaily(String day, boolean isSolved) {
        add("daily", day, word(isSolved));
    }

    public void finished(String lesson) {
        add("lesson", lesson);
    }

    /** Each mistake is the last shot of its position. */
    public void studied(String game, List<Position> mistakes) {
        mistakes.forEach(mistake -> add("mistake", Codes.of(mistake.fleet()), mistake.shotsCode()));
        add("studied", game);
    }

    public void retried(Position mistake, boolean isSolved) {
        add("retry", mistake.id(), word(isSolved));
    }

    public void favour(Fleet fleet, boolean isKept) {
        add(isKept ? "keep" : "drop", Codes.of(fleet));
    }

    private void add(String... words) {
        String line = clock.get() + " " + String.join(" ", words);
        if (trouble().isPresent()) {
            unsaved.add(line);
            return;
        }
        if (store.read().isEmpty()) {
            store.add(HEADER);
        }
        store.add(line);
    }

    /** Two windows that start together may each write the header. */
    private void take(String line, int number) {
        try {
            if (line.startsWith(FORMAT + " ")) {
                int version = Integer.parseInt(line.substring(FORMAT.length() + 1));
                isNewer |= number == 1 && version > VERSION;
                Codes.require(version == VERSION, line);
            } else {
                progress.add(line);
                readable.add(line);
                Codes.require(number > 1, line);
            }
        } catch (IllegalArgumentException unreadable) {
            damagedLine = damagedLine == 0 ? number : damagedLine;
        }
    }

    private static String word(boolean isSolved) {
        return isSolved ? "solved" : "missed";
    }
}
