package battleship.server.games;

import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.ViewJson;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import battleship.table.HostedGame;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** A game as a line of a list. */
public final class GameSummary {
    private GameSummary() {}

    public static ObjectNode of(Room room) {
        HostedGame game = room.game();
        Setup setup = game.setup();
        ObjectNode json = Json.object()
                .put("id", room.id())
                .put("createdAt", room.stored().createdAt())
                .put("phase", Json.word(game.phase()))
                .put("rules", setup.rules().name())
                .put("clock", room.stored().clockSeconds());
        ArrayNode players =
                MessageJson.put(json, "headline", RuleBook.headline(setup)).putArray("players");
        for (Player player : setup.players()) {
            ObjectNode side = players.addObject().put("name", player.name().orElse(null));
            player.givenName().ifPresent(name -> side.set("givenName", MessageJson.write(name)));
        }
        room.audience()
                .seats()
                .forEach(seat -> seat.rating()
                        .ifPresent(
                                before -> ViewJson.side(json, seat.seat()).put("rating", Math.round(before.rating()))));
        return json;
    }
}
