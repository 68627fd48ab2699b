package battleship.arena.report;

import battleship.arena.results.Interval;
import battleship.arena.results.Results;
import battleship.arena.results.Score;
import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Results for scripts. A figure that too few games cannot give is null. */
public final class ResultsJson {
    private ResultsJson() {}

    public static ObjectNode write(Results results) {
        ObjectNode json = Json.object();
        ArrayNode bots = json.putArray("bots");
        results.scores().forEach(score -> bots.add(score(score)));
        if (results.kind() == Results.Kind.DUEL) {
            List<Interval> elo = results.elo();
            for (int bot = 0; bot < bots.size(); bot++) {
                ObjectNode entry = (ObjectNode) bots.get(bot);
                put(entry, "winRate", results.scores().get(bot).winRate());
                put(entry, "elo", elo.get(bot));
                ArrayNode wins = entry.putArray("winsOver");
                for (int over = 0; over < bots.size(); over++) {
                    wins.add(results.wins(bot, over));
                }
            }
        } else {
            ArrayNode differences = json.putArray("differences");
            for (Results.Difference pair : results.differences()) {
                put(
                        differences.addObject().put("first", pair.first()).put("second", pair.second()),
                        "shots",
                        pair.shots().meanInterval());
            }
        }
        return json.put("rules", results.rules().name()).put("seed", results.seed());
    }

    private static ObjectNode score(Score score) {
        ObjectNode json = Json.object()
                .put("name", score.name())
                .put("games", score.games())
                .put("wins", score.wins())
                .put("forfeits", score.forfeits());
        put(json, "meanShots", score.shots().mean());
        put(json, "standardError", score.shots().standardError());
        put(json, "medianShots", score.shots().percentile(50));
        put(json, "p99Shots", score.shots().percentile(99));
        put(json, "worstShots", score.shots().percentile(100));
        put(json, "microsPerMove", score.microsPerMove());
        ObjectNode causes = json.put("command", score.command()).putObject("forfeitsByCause");
        score.forfeitsByCause().forEach((cause, count) -> causes.put(Json.word(cause), count));
        return json;
    }

    private static void put(ObjectNode json, String key, Interval interval) {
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
