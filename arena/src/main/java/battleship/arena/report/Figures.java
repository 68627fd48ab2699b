package battleship.arena.report;

import battleship.arena.results.Histogram;
import battleship.arena.results.Interval;
import battleship.arena.results.Results;
import battleship.arena.results.Score;
import battleship.console.draw.Layout;
import battleship.rules.notation.RuleBook;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Figures in rows, each starting with a name.
 *
 * @param caption what they are
 * @param rows the headings, then the figures
 */
public record Figures(String caption, List<List<String>> rows) {
    private static final String NONE = "–";

    public static List<Figures> of(Results results) {
        if (results.kind() == Results.Kind.DUEL) {
            return results.scores().size() > 2 ? List.of(duel(results), crosstable(results)) : List.of(duel(results));
        }
        return results.differences().isEmpty() ? List.of(hunt(results)) : List.of(hunt(results), differences(results));
    }

    public static String title(Results results) {
        return (results.kind() == Results.Kind.HUNT ? "Hunt: " : "Duel: ") + RuleBook.headline(results.rules())
                + ", seed " + results.seed();
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>(Layout.wrap(caption));
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(Layout.padRight(row.get(0), width(0)));
            for (int column = 1; column < row.size(); column++) {
                line.append(Layout.padLeft(row.get(column), width(column) + 2));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private int width(int column) {
        return Layout.width(rows.stream().map(row -> row.get(column)).toList());
    }

    private static Figures hunt(Results results) {
        return byBot(
                results,
                "Shots to sink a fleet, ± one standard error",
                List.of("Bot", "Games", "Mean", "Median", "99%", "Worst", "Per move", "Forfeits"),
                (bot, score) -> List.of(
                        Long.toString(score.games()),
                        mean(score.shots()),
                        number("%.0f", score.shots().percentile(50)),
                        number("%.0f", score.shots().percentile(99)),
                        number("%.0f", score.shots().percentile(100)),
                        time(score.microsPerMove()),
                        Long.toString(score.forfeits())));
    }

    private static Figures differences(Results results) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Bots", "Difference", "95% interval")));
        for (Results.Difference pair : results.differences()) {
            Interval shots = pair.shots().meanInterval();
            rows.add(List.of(
                    results.label(pair.first()) + " − " + results.label(pair.second()),
                    number("%+.2f", shots.value()),
                    number("%+.2f to %+.2f", shots.low(), shots.high())));
        }
        return new Figures("Paired on the same fleets; below 0, the first needs fewer shots", rows);
    }

    private static Figures duel(Results results) {
        List<Interval> elo = results.elo();
        return byBot(
                results,
                "Win rate and Elo with 95% intervals; mean shots of the games won by sinking",
                List.of("Bot", "Games", "Wins", "Win rate", "Elo", "Shots", "Forfeits"),
                (bot, score) -> List.of(
                        Long.toString(score.games()),
                        Long.toString(score.wins()),
                        number(
                                "%.1f%% (%.1f–%.1f)",
                                100 * score.winRate().value(),
                                100 * score.winRate().low(),
                                100 * score.winRate().high()),
                        number(
                                "%+.0f ± %.0f",
                                elo.get(bot).value(), elo.get(bot).margin()),
                        number("%.2f", score.shots().mean()),
                        Long.toString(score.forfeits())));
    }

    private static Figures crosstable(Results results) {
        int bots = results.scores().size();
        return byBot(
                results,
                "Wins of each row over each column",
                Stream.concat(Stream.of("Bot"), IntStream.range(0, bots).mapToObj(results::label))
                        .toList(),
                (bot, score) -> IntStream.range(0, bots)
                        .mapToObj(over -> over == bot ? NONE : Long.toString(results.wins(bot, over)))
                        .toList());
    }

    private static Figures byBot(
            Results results, String caption, List<String> headings, BiFunction<Integer, Score, List<String>> figures) {
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        for (int bot = 0; bot < results.scores().size(); bot++) {
            rows.add(Stream.concat(
                            Stream.of(results.label(bot)),
                            figures.apply(bot, results.scores().get(bot)).stream())
                    .toList());
        }
        return new Figures(caption, rows);
    }

    private static String mean(Histogram shots) {
        return shots.size() < 2
                ? number("%.2f", shots.mean())
                : number("%.2f ± %.2f", shots.mean(), shots.standardError());
    }

    private static String time(double micros) {
        return micros < 1000 ? number("%.2f µs", micros) : number("%.2f ms", micros / 1000);
    }

    private static String number(String format, double... values) {
        return Arrays.stream(values).allMatch(Double::isFinite)
                ? String.format(
                        Locale.ROOT, format, Arrays.stream(values).boxed().toArray())
                : NONE;
    }
}
