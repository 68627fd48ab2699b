package battleship.server.games;

import battleship.formats.fairplay.Commitment;
import battleship.formats.json.EventJson;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.RulesJson;
import battleship.formats.json.ViewJson;
import battleship.rules.CellNames;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.table.HostedGame;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** The bulk of one game's views, kept written. */
final class ViewCache {
    private final JsonNode rules;
    private final Map<Seat, JsonNode> fleets = Collections.synchronizedMap(new EnumMap<>(Seat.class));
    private final StringBuilder shots = new StringBuilder("[]");
    private final Map<Seat, String> commitments = new ConcurrentHashMap<>(2);
    private int version;

    ViewCache(Setup setup) {
        this.rules = written(RulesJson.write(setup.rules()));
    }

    ViewJson.Bulk at(HostedGame hosted) {
        return new ViewJson.Bulk() {
            @Override
            public JsonNode rules(Setup same) {
                return rules;
            }

            @Override
            public JsonNode fleet(Seat owner, Fleet fleet, CellNames labels) {
                return fleets.computeIfAbsent(owner, first -> written(FleetJson.ships(fleet, labels)));
            }

            @Override
            public JsonNode shots(View view) {
                return shotsHeardByAll(hosted).orElseGet(() -> ViewJson.Bulk.super.shots(view));
            }
        };
    }

    String commitment(String game, Seat owner, String salt, Supplier<Fleet> fleet, CellNames labels) {
        return commitments.computeIfAbsent(owner, first -> Commitment.of(game, owner, salt, fleet.get(), labels));
    }

    /** Empty where viewers hear different things, or a later version has been asked for. */
    private synchronized Optional<JsonNode> shotsHeardByAll(HostedGame hosted) {
        if (hosted.setup().attribution() != Attribution.NAMED || hosted.version() < version) {
            return Optional.empty();
        }
        for (JsonNode shot : new EventJson(hosted.setup())
                .shots(hosted.game().publicView().events().after(version))) {
            shots.insert(shots.length() - 1, (shots.length() > 2 ? "," : "") + Json.write(shot));
        }
        version = hosted.version();
        return Optional.of(Json.written(shots.toString()));
    }

    private static JsonNode written(JsonNode tree) {
        return Json.written(Json.write(tree));
    }
}
