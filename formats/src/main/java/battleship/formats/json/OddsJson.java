package battleship.formats.json;

import battleship.rules.Rules;
import battleship.rules.port.Heat;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;

/** Counts and chances, by the names of their cells. */
public final class OddsJson {
    private OddsJson() {}

    /** The counts are in reading order. */
    public static ObjectNode write(Rules rules, BigInteger layouts, List<BigInteger> counts, Heat heat) {
        ObjectNode json = Json.object().put("exact", heat.exact()).put("layouts", layouts);
        ObjectNode cells = json.putObject("cells");
        Iterator<BigInteger> count = counts.iterator();
        rules.board().cells().stream().forEach(cell -> cells.put(rules.labels().name(cell), count.next()));
        return json.put(
                "best",
                heat.ranking().stream().findFirst().map(rules.labels()::name).orElse(null));
    }
}
