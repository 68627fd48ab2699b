package battleship.arena.report;

import battleship.arena.results.Interval;
import battleship.arena.results.Results;
import battleship.arena.results.SequentialTest;
import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;

/** What a sequential test says of the first of two bots. */
record Comparison(Results results, SequentialTest test) {
    /** The answer and the score, and then how far to trust them or how to get an answer. */
    List<String> paragraphs() {
        String after = " after " + results.games() + (results.games() == 1 ? " game" : " games");
        String risk = plain(100 * test.errorRate()) + "% of the time.";
        String margin = plain(test.margin()) + " Elo";
        String stopped = " The test stopped on a good run for one side, so the score may overstate the difference.";
        return switch (answer()) {
            case BETTER ->
                List.of(
                        "Better" + after + ": " + results.label(0) + " beats " + results.label(1)
                                + ". A bot that is no better gets this answer about " + risk,
                        score() + stopped);
            case NOT_BETTER ->
                List.of(
                        "Not better" + after + ": " + results.label(0) + " is not " + margin + " above "
                                + results.label(1) + ". A bot that is gets this answer about " + risk,
                        score() + stopped);
            case UNDECIDED ->
                List.of(
                        "Undecided" + after + ". " + score(),
                        doubt() + "At this rate it needs about " + gamesNeeded() + " more games, so allow --games "
                                + rounded(results.games() + 2.0 * gamesNeeded())
                                + ", or ask about a wider --margin.");
        };
    }

    ObjectNode json() {
        ObjectNode json = Json.object()
                .put("verdict", Json.word(answer()))
                .put("games", results.games())
                .put("margin", test.margin())
                .put("errorRate", test.errorRate())
                .put("llr", test.evidence(wins(), losses()))
                .put("bound", test.bound())
                .put("wins", wins())
                .put("losses", losses());
        ResultsJson.put(json, "winRate", winRate());
        return json.put("gamesNeeded", gamesNeeded());
    }

    private String score() {
        Interval rate = winRate();
        String score = "The score is " + wins() + "–" + losses();
        return wins() + losses() == 0
                ? score + "."
                : score + ": " + results.label(0)
                        + Summary.number(
                                " won %.1f%%, with a 95%% interval from %.1f%% to %.1f%%.",
                                100 * rate.value(), 100 * rate.low(), 100 * rate.high());
    }

    private String doubt() {
        return winRate().low() > 0.5 || winRate().high() < 0.5
                ? "That looks " + (wins() > losses() ? "better" : "worse")
                        + ", but a test that may stop after any game has to ask for more than the interval does. "
                : "";
    }

    private long gamesNeeded() {
        return rounded(test.gamesNeeded(wins(), losses()));
    }

    private SequentialTest.Answer answer() {
        return test.verdict(wins(), losses());
    }

    private Interval winRate() {
        return Interval.ofShare(wins(), wins() + losses());
    }

    private long wins() {
        return results.wins(0, 1);
    }

    private long losses() {
        return results.wins(1, 0);
    }

    /** Up, to two digits. */
    private static long rounded(double games) {
        return BigDecimal.valueOf(Math.ceil(games))
                .round(new MathContext(2, RoundingMode.UP))
                .longValue();
    }

    private static String plain(double value) {
        return Summary.number("%.3f", value).replaceFirst("\\.?0+$", "");
    }
}
