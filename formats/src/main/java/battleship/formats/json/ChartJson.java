package battleship.formats.json;

import battleship.rules.Bending;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.ShipType;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** What a client needs to draw a game and to guide the placing of ships, so that it need know no rule. */
public final class ChartJson {
    private ChartJson() {}

    public static ObjectNode write(Setup setup) {
        Rules rules = setup.rules();
        ObjectNode json = MessageJson.put(Json.object(), "headline", RuleBook.headline(setup));
        List<Message> sentences = RuleBook.sentences(setup);
        sentences.stream().map(Message::english).forEach(json.putArray("sentences")::add);
        sentences.stream().map(MessageJson::write).forEach(json.putArray("sentenceMessages")::add);
        List<List<Cell>> rows = setup.chart().rows();
        rows.get(0).stream().map(rules.cellNames()::column).forEach(json.putArray("columns")::add);
        rows.stream().map(row -> rules.cellNames().row(row.get(0))).forEach(json.putArray("rows")::add);
        rows.stream().map(row -> FleetJson.cells(row, rules.cellNames())).forEach(json.putArray("cells")::add);
        ArrayNode waters = json.putArray("waters");
        for (Seat owner : setup.owners()) {
            Cell corner = setup.waters(owner).corner();
            MoveJson.putSeat(waters.addObject(), "owner", owner)
                    .put("column", corner.column())
                    .put("row", corner.row())
                    .put("columns", rules.board().columns())
                    .put("rows", rules.board().rows());
        }
        ArrayNode ships = json.putArray("ships");
        for (ShipType ship : rules.fleet()) {
            ObjectNode entry = ships.addObject().put("name", ship.name());
            ArrayNode rotations = entry.putArray("rotations");
            if (ship.bending() == Bending.BENDS) {
                entry.put("bends", true);
            }
            ship.shape().rotations().forEach(cells -> rotations.add(offsets(cells)));
        }
        Cell centre = new Cell(1, 1);
        return json.set(
                "margin",
                offsets(rules.spacing().margin(Cells.NONE.with(centre)).stream()
                        .map(cell -> cell.minus(centre))
                        .toList()));
    }

    private static ArrayNode offsets(List<Cell> cells) {
        ArrayNode offsets = JsonNodeFactory.instance.arrayNode();
        cells.forEach(cell -> offsets.addArray().add(cell.column()).add(cell.row()));
        return offsets;
    }
}
