package battleship.questions;

import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Cells;
import battleship.rules.Direction;
import battleship.rules.Rules;
import battleship.rules.Weapon;
import battleship.rules.game.Use;
import battleship.rules.notation.RuleBook;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Where a weapon would go from each cell and heading, so that the page can draw it under a finger without asking again. */
final class WeaponAims {
    private WeaponAims() {}

    static ObjectNode write(Rules rules, String name) {
        Weapon weapon = Use.weaponNamed(name, rules).orElseThrow();
        CellNames labels = rules.cellNames();
        Cells waters = rules.board().cells();
        ObjectNode json = Json.object().set("effect", MessageJson.write(RuleBook.effect(weapon)));
        ArrayNode headings = json.putArray("headings");
        for (Direction heading : weapon.headings()) {
            ObjectNode entry = headings.addObject()
                    .put("direction", Json.word(heading))
                    .set("word", MessageJson.write(heading.word()));
            ObjectNode aims = entry.putObject("aims");
            for (Cell pointed : waters.stream().toList()) {
                Use use = Use.through(weapon, pointed, heading, waters);
                aims.putObject(labels.name(pointed))
                        .put("cell", labels.name(use.cell()))
                        .set("covered", FleetJson.cells(use.covered(waters), labels));
            }
        }
        return json;
    }
}
