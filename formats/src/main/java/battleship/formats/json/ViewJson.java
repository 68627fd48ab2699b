package battleship.formats.json;

import battleship.rules.CellNames;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Ending;
import battleship.rules.game.Event;
import battleship.rules.game.Phase;
import battleship.rules.game.Setup;
import battleship.rules.game.TargetArea;
import battleship.rules.game.Tracking;
import battleship.rules.game.View;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** What one seat, or a spectator, may know. */
public final class ViewJson {
    private ViewJson() {}

    /** The bulk of a view. It is much the same in the next, so a server keeps it written. */
    public interface Bulk {
        default JsonNode rules(Setup setup) {
            return RulesJson.write(setup.rules());
        }

        default JsonNode fleet(Seat owner, Fleet fleet, CellNames labels) {
            return FleetJson.ships(fleet, labels);
        }

        default JsonNode shots(View view) {
            return new EventJson(view.setup()).shots(view.events());
        }
    }

    public static ObjectNode write(View view) {
        return write(view, new Bulk() {});
    }

    public static ObjectNode write(View view, Bulk bulk) {
        ObjectNode json = facts(view, bulk);
        for (Seat seat : view.setup().seats()) {
            ObjectNode side = side(json, seat).put("hits", view.tally(seat).hits());
            if (!view.rules().weapons().isEmpty()) {
                ObjectNode left = side.putObject("weapons");
                view.stocks(seat).forEach(stock -> left.put(stock.weapon().name(), stock.left()));
            }
        }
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
            json.set("winners", MoveJson.seats(view.winners()));
        }
        json.setAll(SetupJson.write(view.setup(), bulk.rules(view.setup())));
        for (Seat seat : view.setup().seats()) {
            ObjectNode player = side(json, seat);
            putFleet(player, view, seat, bulk);
            view.setup().teams().numberOf(seat).ifPresent(team -> player.put("team", team - 1));
            view.setup().player(seat).givenName().ifPresent(name -> player.set("givenName", MessageJson.write(name)));
        }
        if (view.setup().owners().contains(Seat.NOBODY)) {
            putFleet(json.putObject("hidden"), view, Seat.NOBODY, bulk);
        }
        for (Event event : view.events()) {
            EventJson.onSide(event).ifPresent(fields -> side(json, event.seat()).setAll(fields));
        }
        return json;
    }

    /** The facts that every shot may change. */
    public static void putTurn(ObjectNode json, View view) {
        MoveJson.putSeat(json, "turn", view.turn().orElse(Seat.NOBODY))
                .set("order", MoveJson.seats(view.scoreboard().order()));
    }

    /** The part of a view's JSON that is about one fleet's owner. */
    public static ObjectNode side(JsonNode view, Seat owner) {
        return (ObjectNode)
                (owner == Seat.NOBODY ? view.get("hidden") : view.get("players").get(owner.index()));
    }

    private static ArrayNode cells(Cells cells, View view) {
        return FleetJson.cells(cells.stream().toList(), view.rules().cellNames());
    }

    private static void putFleet(ObjectNode side, View view, Seat seat, Bulk bulk) {
        if (view.fleet(seat).isPresent() || view.phase() == Phase.OVER) {
            side.set(
                    "fleet",
                    bulk.fleet(
                            seat,
                            view.fleet(seat).orElse(Fleet.NONE),
                            view.rules().cellNames()));
        }
        if (view.setup().owners().contains(seat)) {
            side.put("placed", false);
        }
    }
}
