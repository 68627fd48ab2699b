package battleship.arena.report;

import battleship.arena.results.Interval;
import battleship.arena.results.Mistakes;
import battleship.arena.results.NotableGame;
import battleship.arena.results.Rank;
import battleship.arena.results.Results;
import battleship.arena.results.Score;
import battleship.formats.json.Json;
import battleship.solver.review.MistakeKind;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Results for scripts, with the bots in the order of their entries. A figure that too few games cannot give is null. */
public final class ResultsJson {
    private ResultsJson() {}

    public static ObjectNode write(Results results, BiFunction<Integer, NotableGame, Optional<Path>> saved) {
        ObjectNode json = Json.object();
        ArrayNode bots = json.putArray("bots");
        int count = results.entries().size();
        for (int bot = 0; bot < count; bot++) {
            ObjectNode entrant = bot(results, bot);
            bots.add(
                    results.kind() == Results.Kind.HUNT
                            ? withAdvice(entrant, results.score(bot), bot, saved)
                            : entrant);
        }
        if (results.kind() == Results.Kind.HUNT) {
            ArrayNode differences = json.putArray("differences");
            for (int first = 0; first < count; first++) {
                for (int second = first + 1; second < count; second++) {
                    put(
                            differences.addObject().put("first", first).put("second", second),
                            "shots",
                            results.difference(first, second));
                }
            }
        }
        json.put("rules", results.terms().rules().name())
                .put("seed", results.terms().seed());
        results.terms().table().ifPresent(table -> {
            json.put("seats", table.seats().size()).put("seas", Json.word(table.seas()));
            if (!table.teams().partnerships().isEmpty()) {
                json.put("teams", table.teams().partnerships().size());
            }
        });
        results.terms().test().ifPresent(test -> json.set("test", new Comparison(results, test).json()));
        return json;
    }

    private static ObjectNode bot(Results results, int bot) {
        Score score = results.score(bot);
        ObjectNode json = Json.object()
                .put("name", results.label(bot))
                .put("games", score.games())
                .put("wins", score.wins())
                .put("forfeits", score.forfeits());
        put(json, "meanShots", score.shots().mean());
        put(json, "standardError", score.shots().standardError());
        put(json, "medianShots", score.shots().percentile(50));
        put(json, "p99Shots", score.shots().percentile(99));
        put(json, "worstShots", score.shots().percentile(100));
        put(json, "microsPerMove", score.microsPerMove());
        put(json, "slowestMicros", score.slowestMicros());
        ObjectNode causes =
                json.put("command", results.entries().get(bot).command()).putObject("forfeitsByCause");
        score.forfeitsByCause().forEach((cause, count) -> causes.put(Json.word(cause), count));
        if (results.kind() != Results.Kind.HUNT) {
            put(json, "winRate", score.winRate());
            if (results.kind() == Results.Kind.DUEL) {
                put(json, "elo", results.elo(bot));
            } else {
                put(json, "meanPlace", score.meanPlace());
            }
            ArrayNode wins = json.putArray("winsOver");
            IntStream.range(0, results.entries().size()).forEach(over -> wins.add(results.wins(bot, over)));
        }
        Optional<Rank> place =
                results.ranking().stream().filter(each -> each.bot() == bot).findAny();
        return json.put("rank", place.map(Rank::place).orElse(null))
                .put("rankLow", place.map(Rank::highest).orElse(null))
                .put("rankHigh", place.map(Rank::lowest).orElse(null))
                .put("setAside", results.entries().get(bot).fault().orElse(null));
    }

    private static ObjectNode withAdvice(
            ObjectNode json, Score score, int bot, BiFunction<Integer, NotableGame, Optional<Path>> saved) {
        ArrayNode worst = json.putArray("worstGames");
        for (NotableGame game : score.worst()) {
            worst.addObject()
                    .put("game", game.number())
                    .put("shots", game.cost())
                    .put("record", saved.apply(bot, game).map(Path::toString).orElse(null));
        }
        Mistakes found = score.mistakes();
        ArrayNode mistakes = json.put("reviewedGames", found.games()).putArray("mistakes");
        for (MistakeKind kind : found.kinds()) {
            mistakes.addObject()
                    .put("kind", Json.word(kind))
                    .put("count", found.count(kind))
                    .put("cost", found.cost(kind));
        }
        return json;
    }

    static void put(ObjectNode json, String key, Interval interval) {
        put(json, key, interval.value());
        put(json, key + "Low", interval.low());
        put(json, key + "High", interval.high());
    }

    private static void put(ObjectNode json, String key, double value) {
        if (Double.isFinite(value)) {
            json.put(key, value);
        } else {
            json.putNull(key);
        }
    }
}
