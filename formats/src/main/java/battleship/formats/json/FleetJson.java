package battleship.formats.json;

import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Fleet;
import battleship.rules.Letters;
import battleship.rules.Limit;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import battleship.rules.game.Setup;
import battleship.rules.notation.CellNotation;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Ships as {@code {"name":"Destroyer","cells":["A1","B1"]}}. */
public final class FleetJson {
    /** In Latin letters, by row and then by column. A view names a hundred cells or more. */
    private static final Map<CellNames, JsonNode[][]> NAMES = new ConcurrentHashMap<>();

    private FleetJson() {}

    public static ArrayNode ships(Fleet fleet, CellNames labels) {
        ArrayNode ships = JsonNodeFactory.instance.arrayNode();
        for (Ship ship : fleet.ships()) {
            ships.addObject().put("name", ship.name()).set("cells", cells(ship.cells(), labels));
        }
        return ships;
    }

    public static ArrayNode cells(List<Cell> cells, CellNames labels) {
        ArrayNode names = JsonNodeFactory.instance.arrayNode(cells.size());
        if (!labels.letters().equals(Letters.LATIN)) {
            cells.forEach(cell -> names.add(labels.name(cell)));
            return names;
        }
        JsonNode[][] known = NAMES.computeIfAbsent(labels, FleetJson::names);
        for (Cell cell : cells) {
            names.add(known[cell.row()][cell.column()]);
        }
        return names;
    }

    /** The ships under a key. Whether they make a legal fleet is for the rules to say. */
    public static Verdict<Fleet> readShips(Fields fields, String key, Setup setup) {
        return Verdict.all(fields.objects(key, Message.of("expected.ships")).stream()
                        .map(ship -> readCells(ship, setup).map(cells -> new Ship(ship.text("name"), cells)))
                        .toList())
                .map(Fleet::new);
    }

    public static Verdict<List<Cell>> readCells(Fields fields, Setup setup) {
        return Verdict.all(fields.texts("cells").stream()
                .map(name -> readCell(name, setup))
                .toList());
    }

    /** A program spells its cells exactly, and looking one up is far quicker than reading it. */
    public static Verdict<Cell> readCell(String name, Setup setup) {
        return setup.rules()
                .cellNames()
                .cell(name)
                .filter(setup.chart().cells()::contains)
                .map(Verdict::accept)
                .orElseGet(() -> CellNotation.of(setup).cell(name));
    }

    private static JsonNode[][] names(CellNames labels) {
        JsonNode[][] names = new JsonNode[Limit.ROWS.most()][Limit.COLUMNS.most()];
        for (int row = 0; row < names.length; row++) {
            for (int column = 0; column < names[row].length; column++) {
                names[row][column] = TextNode.valueOf(labels.name(new Cell(column, row)));
            }
        }
        return names;
    }
}
