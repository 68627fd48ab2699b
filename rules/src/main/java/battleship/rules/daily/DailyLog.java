package battleship.rules.daily;

import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a player has done in the daily hunts. It is kept apart from the games' records, so that deleting one neither
 * gives another try nor mends a streak.
 *
 * @param lines such as {@code 2026-12-25 sunk}, in the order that they happened. Any other line is passed over.
 */
public record DailyLog(List<String> lines) {
    private record Entry(Daily daily, Progress progress) {}

    /** The line that says how this hunt stands. */
    public static String lineFor(Daily daily, View view) {
        return Progress.of(view).lineFor(daily);
    }

    /** Nothing, while the day's try is still to be had. The first ending is the one that counts. */
    public Optional<Progress> progress(Daily daily) {
        List<Progress> steps = entries()
                .filter(entry -> entry.daily().equals(daily))
                .map(Entry::progress)
                .toList();
        return steps.stream()
                .filter(List.of(Progress.SUNK, Progress.RESIGNED)::contains)
                .findFirst()
                .or(() -> steps.stream().findFirst());
    }

    /**
     * The days in a row whose fleets were sunk, up to this one, or up to the day before while this one's hunt is open. A
     * day builds only on what was done before it, so going back to a missed one mends nothing.
     */
    public int streak(Daily today) {
        Map<Daily, Integer> streaks = new HashMap<>();
        entries()
                .forEachOrdered(entry -> entry.progress()
                        .streakAfter(streaks.getOrDefault(entry.daily().dayBefore(), 0))
                        .ifPresent(streak -> streaks.putIfAbsent(entry.daily(), streak)));
        return streaks.getOrDefault(today, streaks.getOrDefault(today.dayBefore(), 0));
    }

    /** How today stands, and the streak. */
    public Message summary(Daily today) {
        return Message.of("daily.summary")
                .with("state", progress(today).map(Progress::sentence).orElse(Message.of("daily.about")))
                .with("count", streak(today));
    }

    private Stream<Entry> entries() {
        return lines.stream()
                .flatMap(line -> Daily.namedIn(line)
                        .flatMap(daily -> Arrays.stream(Progress.values())
                                .filter(progress -> progress.lineFor(daily).equals(line))
                                .map(progress -> new Entry(daily, progress))));
    }
}
