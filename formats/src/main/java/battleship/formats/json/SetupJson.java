package battleship.formats.json;

import battleship.rules.game.Attribution;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;

/** All that was agreed before a game. */
public final class SetupJson {
    private SetupJson() {}

    public static ObjectNode write(Setup setup) {
        return write(setup, RulesJson.write(setup.rules()));
    }

    static ObjectNode write(Setup setup, JsonNode rules) {
        ObjectNode json = Json.object();
        json.set("rules", rules);
        json.put("seas", Json.word(setup.seas())).put("anonymousHits", setup.attribution() == Attribution.ANONYMOUS);
        if (!setup.teams().partnerships().isEmpty()) {
            json.put("teams", setup.teams().all().size());
        }
        ArrayNode players = json.putArray("players");
        for (Player player : setup.players()) {
            players.addObject().put("name", player.name().orElse(null)).put("kind", player.kind());
        }
        return json;
    }

    public static Setup read(Fields fields) {
        List<Player> players = fields.objects("players", Message.of("expected.players")).stream()
                .map(player -> new Player(
                        player.text("kind"), player.has("name") ? Optional.of(player.text("name")) : Optional.empty()))
                .toList();
        Attribution attribution = fields.flag("anonymousHits") ? Attribution.ANONYMOUS : Attribution.NAMED;
        Setup setup = fields.accepted(
                "players",
                Setup.of(
                        RulesJson.read(fields.object("rules")),
                        players,
                        fields.option("seas", Seas.SEPARATE),
                        attribution));
        return fields.has("teams") ? fields.accepted("teams", setup.inTeams(fields.number("teams"))) : setup;
    }
}
