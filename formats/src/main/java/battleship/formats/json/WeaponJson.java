package battleship.formats.json;

import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Limit;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.Weapon;
import battleship.rules.game.Setup;
import battleship.rules.game.Use;
import battleship.rules.text.Text;
import battleship.rules.words.Message;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A weapon as a rule set holds it, and its use as a move or a shot does. */
public final class WeaponJson {
    private static final List<String> KEYS = List.of("name", "kind", "ship", "uses", "shape");

    private WeaponJson() {}

    static ObjectNode write(Weapon weapon) {
        ObjectNode json = Json.object().put("name", weapon.name()).put("kind", Json.word(weapon.kind()));
        weapon.ship().ifPresent(ship -> json.put("ship", ship));
        json.put("uses", weapon.uses());
        weapon.shape().ifPresent(shape -> json.put("shape", String.join("\n", shape.picture())));
        return json;
    }

    /** The rules with their weapons, which are taken in one at a time so that a fault has the line of its weapon. */
    static Rules arm(Rules rules, Fields fields, List<String> keysOfRules) {
        if (!fields.has("weapon")) {
            return rules;
        }
        List<Weapon> weapons = new ArrayList<>();
        List<Fields> entries = fields.objects("weapon", Message.of("expected.weapon-tables"));
        fields.accepted("weapon", Verdict.accept(entries.size()).check(Limit.WEAPONS::exceededBy));
        for (Fields entry : entries) {
            entry.allowOnly(KEYS, keysOfRules, Message.of("rules-file.key-of-rules"));
            weapons.add(read(entry, rules));
        }
        Rules armed = rules.withWeapons(weapons);
        if (armed.checked().refusal().isPresent()) {
            for (int count = 1; count <= weapons.size(); count++) {
                entries.get(count - 1)
                        .accepted(
                                "name",
                                rules.withWeapons(weapons.subList(0, count)).checked());
            }
        }
        return armed;
    }

    private static Weapon read(Fields entry, Rules rules) {
        // A kind has no default, so this reports one that is missing.
        entry.text("kind");
        return new Weapon(
                entry.text("name").strip(),
                entry.option("kind", Weapon.Kind.STRIKE),
                entry.has("shape")
                        ? Optional.of(entry.accepted("shape", Shape.pattern(entry.text("shape"))))
                        : Optional.empty(),
                entry.has("ship") ? Optional.of(asInTheFleet(entry.text("ship"), rules)) : Optional.empty(),
                RulesJson.limited(entry, "uses", Limit.USES, 1));
    }

    private static String asInTheFleet(String ship, Rules rules) {
        return rules.fleet().stream()
                .map(ShipType::name)
                .filter(name -> Text.key(name).equals(Text.key(ship)))
                .findFirst()
                .orElse(ship);
    }

    public static ObjectNode putUse(ObjectNode json, Use use) {
        return json.put("weapon", use.weapon().name()).put("direction", Json.word(use.heading()));
    }

    /** The direction may be left out where the weapon can head only one way. */
    static Verdict<Use> readUse(Fields fields, Cell cell, Setup setup) {
        return Use.weaponNamed(fields.text("weapon"), setup.rules())
                .then(weapon -> fields.has("direction")
                        ? Verdict.accept(new Use(weapon, cell, fields.option("direction", Direction.DOWN)))
                        : Use.at(weapon, cell, setup));
    }
}
