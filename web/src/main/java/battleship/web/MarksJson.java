package battleship.web;

import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.ViewJson;
import battleship.rules.CellNames;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Attribution;
import battleship.rules.game.Exit;
import battleship.rules.game.Mark;
import battleship.rules.game.Tracking;
import battleship.rules.game.View;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.Presentation;
import battleship.rules.presentation.Wrecks;
import battleship.solver.review.SunkShips;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Adds to a view's JSON what the page needs to draw it, so that the page need know no rule. */
final class MarksJson {
    private MarksJson() {}

    static ObjectNode add(ObjectNode json, View view) {
        view.toMove().stream()
                .flatMap(seat -> seat.player().stream())
                .map(Seat::index)
                .forEach(json.putArray("toMove")::add);
        view.tied().stream().map(Seat::index).forEach(json.putArray("tied")::add);
        json.put(
                "nobodyPlaced",
                view.ending()
                                .filter(end ->
                                        end.winner().isEmpty() && end.fleets().isEmpty())
                                .isPresent()
                        && view.departures().stream().anyMatch(departure -> departure.exit() == Exit.TIMED_OUT));
        view.scoreboard().trackings().forEach((owner, tracking) -> addSide(ViewJson.side(json, owner), view, tracking));
        return json;
    }

    private static void addSide(ObjectNode side, View view, Tracking tracking) {
        Seat owner = tracking.owner();
        CellNames labels = view.rules().cellNames();
        Cells tried = tracking.tried();
        List<Ship> ships = view.fleet(owner).map(Fleet::ships).orElseGet(() -> provenSunk(view, owner));
        ObjectNode marksJson = side.putObject("marks");
        Marks marks = new Presentation(view, Wrecks.UNSOUGHT).marks(owner);
        view.setup().waters(owner).cells().stream()
                .filter(cell -> marks.at(cell) != Mark.UNTRIED && marks.at(cell) != Mark.SHIP)
                .forEach(cell -> marksJson.put(labels.name(cell), Json.word(marks.at(cell))));
        ArrayNode shipsJson = side.putArray("ships");
        for (Ship ship : ships) {
            shipsJson
                    .addObject()
                    .put("name", ship.name())
                    .put("sunk", ship.isSunk(tried))
                    .set("cells", FleetJson.cells(ship.cells(), labels));
            if (ship.isSunk(tried)) {
                ship.cells().forEach(cell -> marksJson.put(labels.name(cell), Json.word(Mark.SUNK)));
            }
        }
    }

    private static List<Ship> provenSunk(View view, Seat owner) {
        return view.setup().attribution() == Attribution.ANONYMOUS
                ? List.of()
                : SunkShips.proven(
                        view.rules(),
                        view.callsAt(owner),
                        view.setup().waters(owner).corner());
    }
}
