package battleship.dojo.solo;

import battleship.rules.text.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How one student's game did on each point. A point passes only if it was seen to work and never seen to fail. */
public final class Report {
    private static final int LINES_SHOWN = 24;

    enum Result {
        PASSED("passed"),
        FAILED("FAILED"),
        UNTESTED("untested");

        final String word;

        Result(String word) {
            this.word = word;
        }
    }

    private record Fault(String sentence, List<String> screen) {}

    private final Set<Point> seenToWork = EnumSet.noneOf(Point.class);
    private final Map<Point, Fault> faults = new EnumMap<>(Point.class);
    private final List<String> notes = new ArrayList<>();
    private int games;

    void pass(Point point) {
        seenToWork.add(point);
    }

    /** The first fault of a point is the one that is kept. */
    void fail(Point point, String sentence, List<String> screen) {
        faults.putIfAbsent(point, new Fault(sentence, screen));
    }

    void adopt(Report other) {
        other.faults.forEach(faults::putIfAbsent);
    }

    /** Says why something was not tested. */
    void note(String sentence) {
        notes.add(sentence);
    }

    void countGame() {
        games++;
    }

    int games() {
        return games;
    }

    boolean hasFailed(Point point) {
        return faults.containsKey(point);
    }

    Result result(Point point) {
        if (hasFailed(point)) {
            return Result.FAILED;
        }
        return seenToWork.contains(point) ? Result.PASSED : Result.UNTESTED;
    }

    int passed() {
        return (int) seenToWork.stream().filter(point -> !hasFailed(point)).count();
    }

    public boolean isPassed() {
        return passed() == Point.values().length;
    }

    /** A sentence or two for each fault and note, safe to show. */
    List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        faults.forEach((point, fault) -> remarks.add(point.heading + ": " + fault.sentence));
        remarks.addAll(notes);
        return remarks.stream().map(Text::visible).toList();
    }

    /** For the student, with the screen at each fault. They are safe to show. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (Point point : Point.values()) {
            lines.add(String.format("%-10s%s", result(point).word, point.title));
        }
        faults.forEach((point, fault) -> {
            lines.addAll(List.of("", point.heading + ": " + fault.sentence));
            fault.screen.stream()
                    .skip(Math.max(0, fault.screen.size() - LINES_SHOWN))
                    .forEach(line -> lines.add("    " + line));
        });
        lines.add("");
        lines.addAll(notes);
        lines.add(passed() + " of " + Point.values().length + " points passed, in " + games
                + (games == 1 ? " game." : " games."));
        return lines.stream().map(Text::visible).toList();
    }
}
