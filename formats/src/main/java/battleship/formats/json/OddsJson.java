package battleship.formats.json;

import battleship.rules.Cell;
import battleship.rules.CellNames;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import battleship.rules.notation.CellNotation;
import battleship.rules.port.Heat;
import battleship.rules.port.Hint;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Counts and chances, by the names of their cells. */
public final class OddsJson {
    private OddsJson() {}

    /** The counts are in reading order. */
    public static ObjectNode write(Rules rules, BigInteger layouts, List<BigInteger> counts, Heat heat) {
        ObjectNode json = putError(Json.object(), heat).put("layouts", layouts);
        ObjectNode cells = json.putObject("cells");
        Iterator<BigInteger> count = counts.iterator();
        rules.board().cells().stream()
                .forEach(cell -> cells.put(rules.cellNames().name(cell), count.next()));
        return json.put("best", heat.best().map(rules.cellNames()::name).orElse(null));
    }

    public static ObjectNode write(Hint hint, CellNames labels) {
        ObjectNode json = putError(
                MoveJson.putSeat(Json.object(), "target", hint.fire().target().orElse(Seat.NOBODY)), hint.heat());
        json.set("cells", FleetJson.cells(hint.fire().cells(), labels));
        hint.fire().use().ifPresent(use -> WeaponJson.putUse(json, use));
        hint.why().ifPresent(why -> json.set("why", MessageJson.write(why)));
        return json.set("chances", chances(hint.heat(), labels));
    }

    public static Hint readHint(Fields hint, Seat seat, Setup setup) {
        SortedMap<Cell, Double> chances = new TreeMap<>();
        hint.get("chances")
                .properties()
                .forEach(cell -> chances.put(
                        hint.accepted("chances", CellNotation.of(setup).cell(cell.getKey())),
                        Math.max(0, cell.getValue().asDouble())));
        Move.Fire fire = hint.accepted("cells", MoveJson.readFire(hint, seat, setup));
        double error = hint.has("error") ? hint.get("error").asDouble() : Heat.UNKNOWN;
        return new Hint(
                fire,
                new Heat(chances, hint.flag("exact") ? 0 : error),
                hint.has("why") ? MessageJson.ifKnown(hint.get("why")) : Optional.empty());
    }

    /** Only an estimate has an error. */
    public static ObjectNode putError(ObjectNode json, Heat heat) {
        json.put("exact", heat.exact());
        return heat.exact() ? json : json.put("error", heat.error());
    }

    /** Floats, which take half the room. */
    public static ObjectNode chances(Heat heat, CellNames labels) {
        ObjectNode json = Json.object();
        heat.chances().forEach((cell, chance) -> json.put(labels.name(cell), chance.floatValue()));
        return json;
    }
}
