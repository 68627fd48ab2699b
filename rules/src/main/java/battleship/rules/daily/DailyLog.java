package battleship.rules.daily;

import static java.util.stream.Collectors.toMap;

import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a player has done in the daily hunts. It is kept apart from the games' records, so that deleting one neither
 * gives another try nor mends a streak.
 *
 * @param lines such as {@code 2026-12-25 sunk}, in the order that they happened. Any other line is passed over.
 */
public record DailyLog(List<String> lines) {
    private static final Pattern SCORE = Pattern.compile("^(\\S+) shots (\\d{1,3}) par (\\d{1,3})$");

    private record Entry(Daily daily, Progress progress) {}

    /**
     * One day of the calendar.
     *
     * @param daily which hunt
     * @param progress how far it has come
     * @param start whether it was begun on its day
     * @param score once its result has been seen
     */
    public record Day(Daily daily, Progress progress, Start start, Optional<Score> score) {}

    /** The line that keeps a past day out of every streak, for a hunt that is begun today. */
    public static Stream<String> linesForBeginning(Daily daily, Daily today) {
        return Start.after(daily.daysBefore(today)).lines(daily);
    }

    /** The line that keeps a result's figures for the calendar. */
    public static String lineFor(Daily daily, Score score) {
        return String.join(
                " ",
                daily.day().toString(),
                "shots",
                Integer.toString(score.shots()),
                "par",
                Integer.toString(score.par()));
    }

    /** The line that says how this hunt stands. */
    public static String lineFor(Daily daily, View view) {
        return Progress.of(view).lineFor(daily);
    }

    /** Nothing, while the day's try is still to be had. The first ending is the one that counts. */
    public Optional<Progress> progress(Daily daily) {
        return Optional.ofNullable(progress().get(daily));
    }

    /**
     * The days in a row whose fleets were sunk, up to this one, or up to the day before while this one's hunt is open. A
     * day builds only on what was done before it, so going back to a missed one mends nothing.
     */
    public int streak(Daily today) {
        Map<Daily, Integer> streaks = streaks();
        return streaks.getOrDefault(today, streaks.getOrDefault(today.dayBefore(), 0));
    }

    public int bestStreak() {
        return streaks().values().stream().reduce(0, Math::max);
    }

    /** Every day that has been played, the earliest first. */
    public List<Day> days() {
        Map<Daily, Start> starts = starts();
        Map<Daily, Score> scores = new HashMap<>();
        lines.stream()
                .flatMap(line -> SCORE.matcher(line).results())
                .forEachOrdered(found -> Daily.namedIn(found.group(1))
                        .forEach(daily -> scores.putIfAbsent(
                                daily, new Score(Integer.parseInt(found.group(2)), Integer.parseInt(found.group(3))))));
        return progress().entrySet().stream()
                .map(day -> new Day(
                        day.getKey(),
                        day.getValue(),
                        starts.getOrDefault(day.getKey(), Start.ON_THE_DAY),
                        Optional.ofNullable(scores.get(day.getKey()))))
                .sorted(Comparator.comparing(day -> day.daily().day()))
                .toList();
    }

    public Start start(Daily daily) {
        return starts().getOrDefault(daily, Start.ON_THE_DAY);
    }

    /** The streak as a day left it, or that the day was no part of one. */
    public Message streakLine(Daily daily) {
        return start(daily).streakLine(streak(daily));
    }

    /** How today stands, and the streak. */
    public Message summary(Daily today) {
        return Message.of("daily.summary")
                .with("state", progress(today).map(Progress::sentence).orElse(Message.of("daily.about")))
                .with("count", streak(today));
    }

    private Map<Daily, Progress> progress() {
        return entries().collect(toMap(Entry::daily, Entry::progress, Progress::then));
    }

    private Map<Daily, Integer> streaks() {
        Map<Daily, Start> starts = starts();
        Map<Daily, Integer> streaks = new HashMap<>();
        entries()
                .filter(entry -> starts.get(entry.daily()) != Start.LATE)
                .forEachOrdered(entry -> entry.progress()
                        .streakAfter(streaks.getOrDefault(entry.daily().dayBefore(), 0))
                        .ifPresent(streak -> streaks.putIfAbsent(entry.daily(), streak)));
        return streaks;
    }

    private Map<Daily, Start> starts() {
        Map<Daily, Start> starts = new HashMap<>();
        lines.forEach(line -> Daily.namedIn(line)
                .filter(daily -> Start.LATE.lines(daily).anyMatch(line::equals))
                .forEach(daily -> starts.put(daily, Start.LATE)));
        return starts;
    }

    private Stream<Entry> entries() {
        return lines.stream()
                .flatMap(line -> Daily.namedIn(line)
                        .flatMap(daily -> Arrays.stream(Progress.values())
                                .filter(progress -> progress.lineFor(daily).equals(line))
                                .map(progress -> new Entry(daily, progress))));
    }
}
