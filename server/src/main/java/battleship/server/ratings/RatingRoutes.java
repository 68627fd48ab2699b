package battleship.server.ratings;

import battleship.formats.json.Json;
import battleship.rules.Preset;
import battleship.rules.words.Message;
import battleship.server.database.Database;
import battleship.server.http.Problem;
import battleship.server.http.Reply;
import battleship.server.http.Request;
import battleship.server.http.Routes;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** The leaderboards. */
public record RatingRoutes(Database database) {
    private static final int MOST_LISTED = 100;

    public void addTo(Routes routes) {
        routes.get("/api/leaderboards/{id}", this::leaderboard);
    }

    private Reply leaderboard(Request request) {
        String preset = Preset.named(request.id())
                .orElseThrow(() -> new Problem(404, Message.of("problem.no-such-leaderboard")))
                .rules()
                .name();
        ObjectNode json = Json.object().put("preset", preset).put("mostDeviation", Rating.CERTAIN);
        for (boolean bots : List.of(false, true)) {
            ArrayNode list = json.putArray(bots ? "bots" : "people");
            for (RatingSql.Leader leader : RatingSql.best(database, preset, bots, MOST_LISTED)) {
                leader.rating()
                        .putIn(list.addObject()
                                .put("id", leader.player().id())
                                .put("name", leader.player().name()));
            }
        }
        return Reply.json(json);
    }
}
