package battleship.formats.json;

import battleship.rules.Board;
import battleship.rules.Limit;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A rule set as a tree. Rules files and game records have the same keys. */
public final class RulesJson {
    private static final List<String> KEYS =
            List.of("name", "columns", "rows", "touching", "turn", "named", "labels", "contest", "ship");
    private static final List<String> SHIP_KEYS = List.of("name", "length", "shape", "count");

    private RulesJson() {}

    public static ObjectNode write(Rules rules) {
        ObjectNode json = Json.object()
                .put("name", rules.name())
                .put("columns", rules.board().columns())
                .put("rows", rules.board().rows())
                .put("touching", rules.spacing() == Spacing.MAY_TOUCH)
                .put("turn", Json.word(rules.turn()))
                .put("named", Json.word(rules.disclosure()))
                .put("labels", Json.word(rules.labels()))
                .put("contest", Json.word(rules.contest()));
        ArrayNode ships = json.putArray("ship");
        List<ShipType> fleet = rules.fleet();
        int first = 0;
        for (int next = 1; next <= fleet.size(); next++) {
            if (next == fleet.size() || !fleet.get(next).equals(fleet.get(first))) {
                ships.add(ship(fleet.get(first), next - first));
                first = next;
            }
        }
        return json;
    }

    /** Whatever is left out is as in classic. */
    public static Rules read(Fields fields) {
        fields.allowOnly(KEYS, SHIP_KEYS, Message.of("rules-file.key-of-ship"));
        Rules classic = Preset.CLASSIC.rules();
        Rules rules = new Rules(
                fields.has("name")
                        ? fields.accepted(
                                "name", Verdict.accept(fields.text("name")).check(Limit::faultsInName))
                        : "house rules",
                new Board(
                        limited(
                                fields,
                                "columns",
                                Limit.COLUMNS,
                                classic.board().columns()),
                        limited(fields, "rows", Limit.ROWS, classic.board().rows())),
                fields.has("ship") ? fleet(fields) : classic.fleet(),
                !fields.has("touching") || fields.flag("touching") ? Spacing.MAY_TOUCH : Spacing.APART,
                fields.option("turn", classic.turn()),
                fields.option("named", classic.disclosure()),
                fields.option("labels", classic.labels()),
                fields.option("contest", classic.contest()));
        // What is left to go wrong is the fleet as a whole, or else the turn.
        fields.accepted("ship", rules.with(classic.turn()).checked());
        return fields.accepted("turn", rules.checked());
    }

    private static ObjectNode ship(ShipType type, int count) {
        ObjectNode ship = Json.object().put("name", type.name());
        if (type.shape().bounds().columns() == 1) {
            ship.put("length", type.shape().size());
        } else {
            ship.put("shape", String.join("\n", type.shape().picture()));
        }
        return count == 1 ? ship : ship.put("count", count);
    }

    private static List<ShipType> fleet(Fields fields) {
        List<ShipType> fleet = new ArrayList<>();
        for (Fields entry : fields.objects("ship", Message.of("expected.ship-tables"))) {
            entry.allowOnly(SHIP_KEYS, KEYS, Message.of("rules-file.key-of-rules"));
            ShipType written =
                    entry.accepted("name", new ShipType(entry.text("name").strip(), shape(entry)).checked());
            ShipType type = fleet.stream()
                    .filter(twin -> Text.key(twin.name()).equals(Text.key(written.name()))
                            && twin.shape().equals(written.shape()))
                    .findFirst()
                    .orElse(written);
            int count = limited(entry, "count", Limit.SHIPS, 1);
            entry.accepted("count", Verdict.accept(fleet.size() + count).check(Limit.SHIPS::exceededBy));
            fleet.addAll(Collections.nCopies(count, type));
        }
        return fleet;
    }

    private static Shape shape(Fields ship) {
        if (ship.has("length") == ship.has("shape")) {
            throw ship.fault("shape", Message.of("rules-file.length-or-shape"));
        }
        return ship.has("length")
                ? ship.accepted("length", Shape.straight(ship.number("length")))
                : ship.accepted("shape", Shape.drawn(ship.text("shape")));
    }

    private static int limited(Fields fields, String key, Limit limit, int otherwise) {
        return fields.has(key)
                ? fields.accepted(key, Verdict.accept(fields.number(key)).check(limit::exceededBy))
                : otherwise;
    }
}
