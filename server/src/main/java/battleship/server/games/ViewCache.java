package battleship.server.games;

import battleship.formats.Commitment;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.SetupJson;
import battleship.formats.json.ViewJson;
import battleship.rules.CellNames;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.table.HostedGame;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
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
    private final Map<Seat, ObjectNode> commitments = new ConcurrentHashMap<>(2);
    private int version;

    ViewCache(Setup setup) {
        this.rules = written(SetupJson.rulesOfView(setup));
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

    /** The fields of a fleet's commitments. */
    ObjectNode commitments(String game, Seat owner, String salt, Supplier<Fleet> fleet, CellNames labels) {
        return commitments.computeIfAbsent(owner, first -> {
            ObjectNode json = Json.object();
            for (Commitment commitment : Commitment.values()) {
                json.put(commitment.field(), commitment.of(game, owner, salt, fleet.get(), labels));
            }
            return json;
        });
    }

    /** Empty where viewers hear different things, or a later version has been asked for. */
    private synchronized Optional<JsonNode> shotsHeardByAll(HostedGame hosted) {
        if (hosted.setup().attribution() != Attribution.NAMED || hosted.version() < version) {
            return Optional.empty();
        }
        for (JsonNode shot : ViewJson.shots(hosted.game().publicView().announcementsAfter(version), hosted.setup())) {
            shots.insert(shots.length() - 1, (shots.length() > 2 ? "," : "") + Json.write(shot));
        }
        version = hosted.version();
        return Optional.of(Json.written(shots.toString()));
    }

    private static JsonNode written(JsonNode tree) {
        return Json.written(Json.write(tree));
    }
}
