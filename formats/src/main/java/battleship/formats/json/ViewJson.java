package battleship.formats.json;

import battleship.rules.Answer;
import battleship.rules.CellNames;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Announcement;
import battleship.rules.game.Ending;
import battleship.rules.game.Hit;
import battleship.rules.game.Phase;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.Shot;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Total;
import battleship.rules.game.Tracking;
import battleship.rules.game.View;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** What one seat, or a spectator, may know. */
public final class ViewJson {
    private ViewJson() {}

    /** The bulk of a view. It is much the same in the next, so a server keeps it written. */
    public interface Bulk {
        default JsonNode rules(Setup setup) {
            return SetupJson.rulesOfView(setup);
        }

        default JsonNode fleet(Seat owner, Fleet fleet, CellNames labels) {
            return FleetJson.ships(fleet, labels);
        }

        default JsonNode shots(View view) {
            return ViewJson.shots(view.announcements(), view.setup());
        }
    }

    public static ObjectNode write(View view) {
        return write(view, new Bulk() {});
    }

    public static ObjectNode write(View view, Bulk bulk) {
        ObjectNode json = facts(view, bulk);
        view.setup()
                .seats()
                .forEach(seat -> side(json, seat).put("hits", view.tally(seat).hits()));
        for (Seat owner : view.setup().owners()) {
            ObjectNode side = side(json, owner);
            Tracking tracking = view.scoreboard().trackings().get(owner);
            if (tracking != null) {
                side.set("wrecks", cells(tracking.wrecks(), view));
                side.set("water", cells(tracking.provenEmpty(), view));
            }
            view.shipsAfloat(owner).ifPresent(names -> names.forEach(side.putArray("afloat")::add));
            if (view.rules().disclosure() == Disclosure.NEVER) {
                view.countAfloat(owner).ifPresent(count -> side.put("afloatCount", count));
            }
        }
        if (view.turn().isPresent() && view.turn().equals(view.you())) {
            ArrayNode targetAreas = json.putArray("fronts");
            for (TargetArea area : view.targetAreas(view.turn().get())) {
                MoveJson.putSeat(
                                targetAreas.addObject(), "target", area.target().orElse(Seat.NOBODY))
                        .put("shots", area.volleySize())
                        .set("open", cells(area.open(), view));
            }
        }
        return json.set("shots", bulk.shots(view));
    }

    /** A view without its shots, and without what the rules work out from them. */
    public static ObjectNode facts(View view, Bulk bulk) {
        ObjectNode json = Json.object().put("version", view.version()).put("phase", Json.word(view.phase()));
        MoveJson.putSeat(json, "you", view.you().orElse(Seat.NOBODY));
        putTurn(json, view);
        MoveJson.putSeat(json, "winner", view.ending().flatMap(Ending::winner).orElse(Seat.NOBODY));
        if (!view.setup().teams().partnerships().isEmpty()) {
            ArrayNode winners = json.putArray("winners");
            view.winners().forEach(seat -> winners.add(seat.index()));
        }
        json.setAll(SetupJson.write(view.setup(), bulk.rules(view.setup())));
        for (Seat seat : view.setup().seats()) {
            ObjectNode player = side(side(json, seat), view, seat, bulk);
            view.setup().teams().numberOf(seat).ifPresent(team -> player.put("team", team - 1));
            view.setup().player(seat).givenName().ifPresent(name -> player.set("givenName", MessageJson.write(name)));
        }
        if (view.setup().owners().contains(Seat.NOBODY)) {
            side(json.putObject("hidden"), view, Seat.NOBODY, bulk);
        }
        return json;
    }

    /** The facts that every shot may change. */
    public static void putTurn(ObjectNode json, View view) {
        ArrayNode order =
                MoveJson.putSeat(json, "turn", view.turn().orElse(Seat.NOBODY)).putArray("order");
        view.scoreboard().order().forEach(seat -> order.add(seat.index()));
    }

    /** The part of a view's JSON that is about one fleet's owner. */
    public static ObjectNode side(JsonNode view, Seat owner) {
        return (ObjectNode)
                (owner == Seat.NOBODY ? view.get("hidden") : view.get("players").get(owner.index()));
    }

    private static ArrayNode cells(Cells cells, View view) {
        return FleetJson.cells(cells.stream().toList(), view.rules().cellNames());
    }

    private static ObjectNode side(ObjectNode json, View view, Seat seat, Bulk bulk) {
        if (view.fleet(seat).isPresent() || view.phase() == Phase.OVER) {
            json.set(
                    "fleet",
                    bulk.fleet(
                            seat,
                            view.fleet(seat).orElse(Fleet.NONE),
                            view.rules().cellNames()));
        }
        if (view.setup().owners().contains(seat)) {
            json.put("placed", view.scoreboard().trackings().containsKey(seat));
        }
        view.departures().stream()
                .filter(departure -> departure.seat() == seat)
                .forEach(departure -> json.putObject("out")
                        .put("reason", Json.word(departure.exit()))
                        .put("move", departure.move()));
        return json;
    }

    /** An entry for each shot. The total of a volley comes with its last shot. */
    public static ArrayNode shots(List<Announcement> announcements, Setup setup) {
        ArrayNode shots = JsonNodeFactory.instance.arrayNode();
        for (Announcement said : announcements) {
            said.match(shot -> List.of(answered(shot, setup)), total -> totalled(total, setup))
                    .forEach(shots::add);
        }
        return shots;
    }

    private static ObjectNode answered(Shot shot, Setup setup) {
        ObjectNode json = shot(shot, setup, answer(Json.object(), shot.answer()));
        if (setup.seas() != Seas.SEPARATE) {
            putHits(json, shot.hits());
        }
        return json;
    }

    private static List<ObjectNode> totalled(Total total, Setup setup) {
        List<ObjectNode> shots = total.shots().stream()
                .map(shot -> shot(shot, setup, Json.object()))
                .toList();
        ObjectNode told = shots.get(shots.size() - 1).putObject("total");
        putHits(told.set("cells", FleetJson.cells(total.cells(), setup.rules().cellNames())), total.hits());
        return shots;
    }

    private static ObjectNode shot(Shot shot, Setup setup, ObjectNode answer) {
        ObjectNode json = Json.object().put("seat", shot.seat().index());
        shot.target().ifPresent(target -> json.put("target", target.index()));
        json.put("cell", setup.rules().cellNames().name(shot.cell())).setAll(answer);
        json.put("move", shot.move());
        if (setup.seas() != Seas.SEPARATE) {
            ArrayNode reached = json.putArray("reached");
            shot.reached().forEach(owner -> reached.add(owner.index()));
        }
        return json;
    }

    private static void putHits(ObjectNode json, List<Hit> hits) {
        ArrayNode entries = json.putArray("hits");
        for (Hit hit : hits) {
            ObjectNode entry = answer(entries.addObject(), hit.answer());
            hit.owner().flatMap(Seat::player).ifPresent(owner -> entry.put("owner", owner.index()));
        }
    }

    private static ObjectNode answer(ObjectNode json, Answer answer) {
        json.put("result", Json.word(answer.result()));
        answer.ship().ifPresent(ship -> json.put("ship", ship));
        return json;
    }
}
