package battleship.server.games;

import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.RulesJson;
import battleship.formats.json.ViewJson;
import battleship.rules.Fleet;
import battleship.rules.Labels;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Shot;
import battleship.rules.game.View;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The bulk of one game's views, kept written. Its room's lock guards it. */
final class Scenery {
    private final JsonNode rules;
    private final Map<Seat, JsonNode> fleets = Collections.synchronizedMap(new EnumMap<>(Seat.class));
    private final StringBuilder shots = new StringBuilder("[]");
    private int version;

    Scenery(Rules rules) {
        this.rules = written(RulesJson.write(rules));
    }

    /** For the views of this version, which is no earlier than the last. */
    ViewJson.Bulk at(Match match) {
        Optional<JsonNode> heardByAll =
                match.setup().attribution() == Attribution.NAMED ? Optional.of(shotsUpTo(match)) : Optional.empty();
        return new ViewJson.Bulk() {
            @Override
            public JsonNode rules(Rules same) {
                return rules;
            }

            @Override
            public JsonNode fleet(Seat owner, Fleet fleet, Labels labels) {
                return fleets.computeIfAbsent(owner, first -> written(FleetJson.ships(fleet, labels)));
            }

            @Override
            public JsonNode shots(View view) {
                return heardByAll.orElseGet(() -> ViewJson.Bulk.super.shots(view));
            }
        };
    }

    private JsonNode shotsUpTo(Match match) {
        for (Shot shot : match.game().shotsAfter(version)) {
            shots.insert(
                    shots.length() - 1,
                    (shots.length() > 2 ? "," : "") + Json.write(ViewJson.shot(shot, match.setup())));
        }
        version = match.version();
        return Json.written(shots.toString());
    }

    private static JsonNode written(JsonNode tree) {
        return Json.written(Json.write(tree));
    }
}
