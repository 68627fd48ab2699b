package battleship.coach.page;

import battleship.coach.proof.Position;
import battleship.coach.sheets.Miniatures;
import battleship.coach.sheets.Sea;
import battleship.coach.sheets.Sheet;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.ViewJson;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Fleet;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.placing.Waters;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** A sheet, as the page draws it. */
final class SheetJson {
    private static final CellNames NAMES = Position.RULES.cellNames();

    private SheetJson() {}

    static ObjectNode write(Sheet sheet) {
        ObjectNode json = Json.object()
                .put("place", sheet.place)
                .put("mood", Json.word(sheet.mood))
                .put("isMenu", sheet.isMenu())
                .put("takesCells", sheet.onCell.isPresent())
                .put("readsGames", sheet.readsGames)
                .put("isWorking", sheet.work.isPresent());
        json.set("title", MessageJson.write(sheet.title));
        sheet.above().ifPresent(place -> json.put("above", place));
        sheet.headline.ifPresent(headline -> json.set("headline", MessageJson.write(headline)));
        add(json.putArray("text"), sheet.text);
        add(json.putArray("notes"), sheet.notes);
        ArrayNode table = json.putArray("table");
        sheet.table.forEach(row -> add(table.addArray(), row));
        ArrayNode actions = json.putArray("actions");
        for (Sheet.Action action : sheet.actions) {
            ObjectNode one = actions.addObject().set("label", MessageJson.write(action.label()));
            action.about().ifPresent(about -> one.set("about", MessageJson.write(about)));
        }
        sheet.sea.ifPresent(sea -> put(json.putObject("sea"), sea));
        sheet.layouts.ifPresent(layouts -> put(json.putObject("layouts"), layouts));
        if (sheet.onFleet.isPresent()) {
            ObjectNode placing = json.putObject("placing");
            placing.set("view", ViewJson.write(Game.start(Position.DUEL).viewFor(Seat.FIRST)));
            placing.set("draft", FleetJson.ships(sheet.draft, NAMES));
        }
        return json;
    }

    private static void put(ObjectNode json, Sea sea) {
        ObjectNode chart = json.putObject("chart");
        ArrayNode columns = chart.putArray("columns");
        ArrayNode rows = chart.putArray("rows");
        ArrayNode cells = chart.putArray("cells");
        for (List<Cell> row :
                Waters.at(Cell.TOP_LEFT, new Board(sea.size, sea.size)).rows()) {
            columns.add(NAMES.column(new Cell(rows.size(), 0)));
            rows.add(NAMES.row(row.get(0)));
            cells.add(FleetJson.cells(row, NAMES));
        }
        ObjectNode marks = json.putObject("marks");
        sea.marks.forEach((cell, mark) -> marks.put(NAMES.name(cell), Json.word(mark)));
        json.putObject("volleys");
        json.set("wrecks", FleetJson.ships(new Fleet(sea.wrecks), NAMES));
        json.set("afloat", FleetJson.ships(new Fleet(sea.ships), NAMES));
        json.set("latest", FleetJson.cells(sea.latest.stream().toList(), NAMES));
        json.set("advised", FleetJson.cells(sea.advised, NAMES));
        json.set("light", FleetJson.cells(sea.light, NAMES));
        sea.chosen.ifPresent(cell -> json.put("chosen", NAMES.name(cell)));
        ObjectNode figures = json.putObject("figures");
        sea.figures.forEach((cell, figure) -> {
            ObjectNode one = figures.putObject(NAMES.name(cell)).put("warmth", figure.warmth());
            one.set("text", MessageJson.write(figure.text()));
            one.set("meaning", MessageJson.write(figure.meaning()));
        });
    }

    private static void put(ObjectNode json, Miniatures layouts) {
        json.set("corners", FleetJson.cells(List.of(layouts.corner(), layouts.farCorner()), NAMES));
        ArrayNode all = json.putArray("all");
        for (Miniatures.Miniature layout : layouts.all()) {
            ObjectNode one = all.addObject().put("layouts", layout.layouts());
            one.set("ships", FleetJson.ships(new Fleet(layout.ships()), NAMES));
            one.set("words", MessageJson.write(layout.words()));
        }
    }

    private static void add(ArrayNode json, List<Message> messages) {
        messages.stream().map(MessageJson::write).forEach(json::add);
    }
}
