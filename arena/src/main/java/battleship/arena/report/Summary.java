package battleship.arena.report;

import static java.util.Objects.requireNonNull;

import battleship.arena.report.Figures.Column;
import battleship.arena.report.Figures.Role;
import battleship.arena.results.Histogram;
import battleship.arena.results.Interval;
import battleship.arena.results.NotableGame;
import battleship.arena.results.Rank;
import battleship.arena.results.Results;
import battleship.arena.results.Score;
import battleship.rules.notation.RuleBook;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Results in words and tables, ranked, for the terminal and for the report. */
public final class Summary {
    private static final String NONE = "–";
    private static final String RANGE = " Could be: the places that it may truly deserve, with 95% confidence.";
    private static final int MOST_IN_A_CROSSTABLE = 8;

    private final Results results;
    private final Map<Integer, Rank> places = new LinkedHashMap<>();

    public Summary(Results results) {
        this.results = results;
        results.ranking().forEach(place -> places.put(place.bot(), place));
    }

    public String title() {
        Results.Terms terms = results.terms();
        String game = terms.table()
                .map(RuleBook::headline)
                .orElse(RuleBook.headline(terms.rules()))
                .english();
        String kind = terms.table()
                .map(table ->
                        table.seats().size() > 2 ? "Tables of " + table.seats().size() : "Duel")
                .orElse("Hunt");
        return (terms.test().isPresent() ? "Comparison" : kind) + ": " + game + ", seed " + terms.seed();
    }

    public List<Figures> tables() {
        if (results.kind() == Results.Kind.HUNT) {
            return places.size() > 1 ? List.of(standings(), differences()) : List.of(standings());
        }
        return places.size() > 2 && places.size() <= MOST_IN_A_CROSSTABLE
                ? List.of(standings(), crosstable())
                : List.of(standings());
    }

    /** The answer of a sequential test, in paragraphs. */
    public List<String> verdict() {
        return results.terms()
                .test()
                .map(test -> new Comparison(results, test).paragraphs())
                .orElse(List.of());
    }

    /** A block of lines for each bot that was reviewed, or was named by its command. It asks for the file of each game that it lists. */
    public List<List<String>> advice(BiFunction<Integer, NotableGame, Optional<Path>> saved) {
        return IntStream.range(0, results.entries().size())
                .filter(bot -> results.entries().get(bot).isOwnCommand()
                        || results.score(bot).mistakes().games() > 0)
                .mapToObj(bot -> new Advice(results, bot).lines(game -> saved.apply(bot, game)))
                .toList();
    }

    /** Those who were set aside, in the order of their entries. */
    public List<Integer> setAside() {
        return IntStream.range(0, results.entries().size())
                .filter(bot -> results.entries().get(bot).fault().isPresent())
                .boxed()
                .toList();
    }

    /** A comparison has no ranks or ratings, which would seem to answer what its test has not. */
    Figures standings() {
        if (results.terms().test().isPresent()) {
            return comparison();
        }
        return switch (results.kind()) {
            case HUNT -> hunt();
            case DUEL -> duel();
            case PLACINGS -> placings();
        };
    }

    /** One bot's games with each of the others. */
    Figures against(int bot) {
        List<Integer> others = ranked().stream()
                .filter(other -> results.wins(bot, other) + results.wins(other, bot) > 0)
                .toList();
        return new Figures(
                "Games in which it did better, and worse, than each other bot",
                others,
                List.of(
                        place(),
                        names(),
                        new Column("Better", Role.FIGURE, other -> Long.toString(results.wins(bot, other))),
                        new Column("Worse", Role.FIGURE, other -> Long.toString(results.wins(other, bot)))));
    }

    private Figures hunt() {
        return ranking(
                "Shots to sink a fleet, ± one standard error. A forfeit ranks as a shot at every cell.",
                games(),
                of("Mean", Role.FIGURE, score -> mean(score.shots())),
                of("Median", Role.SPARE, score -> number("%.0f", score.shots().percentile(50))),
                of("Per move", Role.SPARE, score -> time(score.microsPerMove())),
                of("Worst", Role.SPARE, score -> number("%.0f", score.shots().percentile(100))),
                of(
                        "99% within",
                        Role.SPARE, score -> number("%.0f", score.shots().percentile(99))),
                forfeits());
    }

    private Figures duel() {
        return ranking(
                "Elo and win rate with 95% intervals; mean shots of the games won by sinking.",
                new Column(
                        "Elo",
                        Role.FIGURE,
                        bot -> number(
                                "%+.0f ± %.0f",
                                results.elo(bot).value(), results.elo(bot).margin())),
                winRate(),
                shots(),
                games(),
                of("Wins", Role.SPARE, score -> Long.toString(score.wins())),
                forfeits());
    }

    private Figures placings() {
        return ranking(
                "Mean place at the table and win rate, with 95% intervals.",
                of(
                        "Mean place",
                        Role.FIGURE,
                        score -> withMargin(
                                score.meanPlace().value(), score.meanPlace().margin())),
                winRate(),
                games(),
                forfeits());
    }

    private Figures comparison() {
        return new Figures(
                "Wins, and mean shots of the games won by sinking",
                List.of(0, 1),
                List.of(
                        names(),
                        games(),
                        of("Wins", Role.FIGURE, score -> Long.toString(score.wins())),
                        shots(),
                        forfeits()));
    }

    private Figures differences() {
        List<Integer> ranked = ranked();
        IntFunction<Interval> toNext = bot -> results.difference(bot, ranked.get(ranked.indexOf(bot) + 1));
        return new Figures(
                "Each bot's shots less those of the next, paired on the same fleets",
                ranked.subList(0, ranked.size() - 1),
                List.of(
                        place(),
                        names(),
                        new Column(
                                "Difference",
                                Role.FIGURE,
                                bot -> number("%+.2f", toNext.apply(bot).value())),
                        new Column(
                                "95% interval",
                                Role.FIGURE,
                                bot -> number(
                                        "%+.2f to %+.2f",
                                        toNext.apply(bot).low(),
                                        toNext.apply(bot).high()))));
    }

    private Figures crosstable() {
        List<Integer> ranked = ranked();
        List<Column> columns = new ArrayList<>(List.of(
                new Column("", Role.FIGURE, bot -> Integer.toString(ranked.indexOf(bot) + 1)), names()));
        for (int over : ranked) {
            columns.add(new Column(
                    Integer.toString(ranked.indexOf(over) + 1),
                    Role.FIGURE,
                    bot -> bot == over ? NONE : Long.toString(results.wins(bot, over))));
        }
        return new Figures("Games in which each row finished ahead of each column", ranked, columns);
    }

    private Figures ranking(String caption, Column... figures) {
        Column range = new Column("Could be", Role.FIGURE, bot -> range(requireNonNull(places.get(bot))));
        boolean isContest = places.size() > 1;
        return new Figures(
                isContest ? caption + RANGE : caption,
                ranked(),
                Stream.concat(isContest ? Stream.of(place(), range, names()) : Stream.of(names()), Stream.of(figures))
                        .toList());
    }

    private List<Integer> ranked() {
        return List.copyOf(places.keySet());
    }

    private Column place() {
        return new Column(
                "#",
                Role.FIGURE,
                bot -> Integer.toString(requireNonNull(places.get(bot)).place()));
    }

    private Column names() {
        return new Column("Bot", Role.NAME, results::label);
    }

    private Column games() {
        return of("Games", Role.SPARE, score -> Long.toString(score.games()));
    }

    private Column winRate() {
        return of("Win rate", Role.SPARE, score -> {
            Interval rate = score.winRate();
            return number("%.1f%% (%.1f–%.1f)", 100 * rate.value(), 100 * rate.low(), 100 * rate.high());
        });
    }

    private Column shots() {
        return of("Shots", Role.SPARE, score -> number("%.2f", score.shots().mean()));
    }

    private Column forfeits() {
        return of("Forfeits", Role.FIGURE, score -> Long.toString(score.forfeits()));
    }

    private Column of(String heading, Role role, Function<Score, String> figure) {
        return new Column(heading, role, bot -> figure.apply(results.score(bot)));
    }

    private static String range(Rank place) {
        return place.highest() == place.lowest()
                ? Integer.toString(place.highest())
                : place.highest() + "–" + place.lowest();
    }

    private static String mean(Histogram shots) {
        return withMargin(shots.mean(), shots.standardError());
    }

    private static String withMargin(double value, double margin) {
        return Double.isNaN(margin) ? number("%.2f", value) : number("%.2f ± %.2f", value, margin);
    }

    static String time(double micros) {
        return micros < 1000 ? number(micros < 10 ? "%.2f µs" : "%.0f µs", micros) : number("%.1f ms", micros / 1000);
    }

    static String number(String format, double... values) {
        return Arrays.stream(values).allMatch(Double::isFinite)
                ? String.format(
                        Locale.ROOT, format, Arrays.stream(values).boxed().toArray())
                : NONE;
    }
}
