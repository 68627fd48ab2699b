package battleship.formats.json;

import battleship.rules.Answers;
import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Disclosure;
import battleship.rules.Letters;
import battleship.rules.Limit;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Verdict;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** A rule set as a tree. Rules files and game records have the same keys. */
public final class RulesJson {
    private static final List<String> KEYS = List.of(
            "name",
            "columns",
            "rows",
            "touching",
            "bends",
            "turn",
            "shots",
            "answers",
            "named",
            "sinkings",
            "labels",
            "letters",
            "contest",
            "ship",
            "weapon");
    private static final List<String> SHIP_KEYS = List.of("name", "length", "shape", "count", "shots");

    private static final String CORNERS = "corners";

    /** The two keys of a file that make a {@link Disclosure}. */
    private enum Named {
        WHEN_SUNK,
        EVERY_HIT,
        NEVER
    }

    private enum Sinkings {
        TOLD,
        UNTOLD
    }

    private RulesJson() {}

    /** Keys that the first release lacks are left out unless they differ from classic, so that it reads the rest. */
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
        if (rules.spacing() == Spacing.CORNERS) {
            json.put("touching", CORNERS);
        }
        boolean bends = rules.fleet().stream().anyMatch(ship -> ship.bending() == Bending.BENDS);
        if (bends) {
            json.put("bends", true);
        }
        rules.shots().ifPresent(shots -> json.put("shots", shots));
        if (rules.answers() != Answers.EACH_SHOT) {
            json.put("answers", Json.word(rules.answers()));
        }
        if (!rules.letters().equals(Letters.LATIN)) {
            json.put("letters", rules.letters().toString());
        }
        if (rules.disclosure() == Disclosure.UNTOLD) {
            json.put("named", Json.word(Named.NEVER)).put("sinkings", Json.word(Sinkings.UNTOLD));
        }
        ArrayNode ships = json.putArray("ship");
        List<ShipType> fleet = rules.fleet();
        int first = 0;
        for (int next = 1; next <= fleet.size(); next++) {
            if (next == fleet.size() || !fleet.get(next).equals(fleet.get(first))) {
                ships.add(ship(fleet.get(first), next - first, bends));
                first = next;
            }
        }
        if (!rules.weapons().isEmpty()) {
            rules.weapons().stream().map(WeaponJson::write).forEach(json.putArray("weapon")::add);
        }
        return json;
    }

    /** Whatever is left out is as in classic. */
    public static Rules read(Fields given) {
        // The views that release 1.1.0 kept in its fair-play notes may have this key.
        Fields fields = given.without("update Battleship to play these rules");
        fields.allowOnly(KEYS, SHIP_KEYS, Message.of("rules-file.key-of-ship"));
        Rules classic = Preset.CLASSIC.rules();
        Bending bending = fields.flagOr("bends", false) ? Bending.BENDS : Bending.RIGID;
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
                fields.has("ship")
                        ? fleet(fields, bending)
                        : classic.fleet().stream()
                                .map(ship -> ship.with(bending))
                                .toList(),
                spacing(fields),
                fields.option("turn", classic.turn()),
                disclosure(fields),
                fields.option("labels", classic.labels()),
                fields.option("contest", classic.contest()),
                fields.has("shots") ? OptionalInt.of(limited(fields, "shots", Limit.SHOTS, 1)) : OptionalInt.empty(),
                fields.option("answers", classic.answers()),
                fields.has("letters") ? Letters.of(fields.text("letters")) : classic.letters());
        return WeaponJson.arm(checked(rules, fields), fields, KEYS);
    }

    private static Disclosure disclosure(Fields fields) {
        Named named = fields.option("named", Named.WHEN_SUNK);
        if (fields.option("sinkings", Sinkings.TOLD) == Sinkings.TOLD) {
            return Disclosure.valueOf(named.name());
        }
        if (named == Named.EVERY_HIT) {
            throw fields.fault("sinkings", Message.of("rules-file.untold-but-named"));
        }
        return Disclosure.UNTOLD;
    }

    /** Takes in the options one at a time, so that a fault has the line of the key that brought it. */
    private static Rules checked(Rules rules, Fields fields) {
        if (rules.checked().refusal().isEmpty()) {
            return rules;
        }
        Rules plain = Preset.CLASSIC.rules().with(rules.board()).with(rules.labels());
        Rules placed =
                plain.with(rules.fleet().stream().map(ship -> ship.withShots(1)).toList());
        fields.accepted("ship", placed.checked());
        fields.accepted("letters", placed.with(rules.letters()).checked());
        fields.accepted(
                "answers", placed.with(rules.turn()).with(rules.answers()).checked());
        fields.accepted(
                "shots", placed.with(rules.turn()).withShots(rules.shots()).checked());
        Rules armed = plain.with(rules.fleet()).with(rules.turn()).withShots(rules.shots());
        fields.accepted(fields.has("shots") ? "shots" : "ship", armed.checked());
        fields.accepted(
                rules.disclosure() == Disclosure.UNTOLD ? "sinkings" : "named",
                armed.with(rules.disclosure()).checked());
        return fields.accepted("turn", rules.checked());
    }

    private static Spacing spacing(Fields fields) {
        JsonNode touching = fields.get("touching");
        if (!fields.has("touching") || touching.isBoolean()) {
            return touching.asBoolean(true) ? Spacing.MAY_TOUCH : Spacing.APART;
        }
        if (Text.key(touching.asText()).equals(Text.key(CORNERS))) {
            return Spacing.CORNERS;
        }
        throw fields.fault(
                "touching",
                Message.of("field.wrong-value")
                        .with("key", "touching")
                        .with("expected", Message.of("expected.touching"))
                        .with("given", Text.shortened(touching.toString())));
    }

    private static ObjectNode ship(ShipType type, int count, boolean lengthsBend) {
        ObjectNode ship = Json.object().put("name", type.name());
        if (type.shape().bounds().columns() == 1 && (type.bending() == Bending.BENDS || !lengthsBend)) {
            ship.put("length", type.shape().size());
        } else {
            ship.put("shape", String.join("\n", type.shape().picture()));
        }
        if (type.shots() != 1) {
            ship.put("shots", type.shots());
        }
        return count == 1 ? ship : ship.put("count", count);
    }

    private static List<ShipType> fleet(Fields fields, Bending bending) {
        List<ShipType> fleet = new ArrayList<>();
        for (Fields entry : fields.objects("ship", Message.of("expected.ship-tables"))) {
            entry.allowOnly(SHIP_KEYS, KEYS, Message.of("rules-file.key-of-rules"));
            ShipType written = entry.accepted(
                    "name",
                    new ShipType(
                                    entry.text("name").strip(),
                                    shape(entry),
                                    entry.has("length") ? bending : Bending.RIGID,
                                    limited(entry, "shots", Limit.SHOTS, 1))
                            .checked());
            ShipType type = fleet.stream()
                    .filter(twin -> Text.key(twin.name()).equals(Text.key(written.name()))
                            && twin.equals(
                                    new ShipType(twin.name(), written.shape(), written.bending(), written.shots())))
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

    static int limited(Fields fields, String key, Limit limit, int otherwise) {
        return fields.has(key)
                ? fields.accepted(key, Verdict.accept(fields.number(key)).check(limit::exceededBy))
                : otherwise;
    }
}
