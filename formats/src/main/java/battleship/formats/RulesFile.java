package battleship.formats;

import battleship.formats.json.Json;
import battleship.formats.json.RulesJson;
import battleship.rules.Rules;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/** House rules in TOML. */
public final class RulesFile {
    private RulesFile() {}

    public static Rules parse(String text) {
        return RulesJson.read(Toml.read(text));
    }

    /** A commented file that {@link #parse} reads back as the same rules. */
    public static String print(Rules rules) {
        JsonNode json = RulesJson.write(rules);
        StringBuilder file = new StringBuilder("""
                # Battleship rules. Play them with: battleship play --rules THIS-FILE
                # Whatever you leave out is as in classic.

                name = %s

                # From 2 to 26 each.
                columns = %s
                rows = %s

                # false keeps ships apart, even at the corners. "corners" lets them meet there, but not along an edge.
                touching = %s

                # true lets a ship that has a length take any shape of that many cells, joined along their edges.
                bends = %s

                # "one-shot", "again-after-hit", or "salvo": a shot for each of your ships afloat.
                turn = %s

                # With "salvo": a volley of this size, whatever is afloat. In a ship, shots is what that ship gives.
                %s

                # With "salvo": "each-shot", or "totals", which says how many shots hit but not which.
                answers = "%s"

                # When a ship's name is told: "when-sunk", "every-hit" or "never".
                named = %s
                # "told", or "untold": every answer is hit or miss.
                sinkings = "%s"

                # "column-letters", "row-letters" or "row-letters-from-zero".
                labels = %s

                # The letters of the lettered axis, in any script.
                letters = "%s"

                # "battle": each player has a fleet. "race": all fire at one hidden fleet. "solo": one player does.
                contest = %s

                # From 1 to 30 ships in all. Each has a name, a length or a shape, and perhaps a count.
                # A shape is drawn with # and . between two lines of three quotation marks.
                """.formatted(
                        json.get("name"),
                        json.get("columns"),
                        json.get("rows"),
                        json.get("touching"),
                        json.path("bends").asBoolean(),
                        json.get("turn"),
                        json.has("shots") ? "shots = " + json.get("shots") : "# shots = 3",
                        Json.word(rules.answers()),
                        json.get("named"),
                        json.path("sinkings").asText("told"),
                        json.get("labels"),
                        rules.letters(),
                        json.get("contest")));
        json.path("ship").forEach(ship -> file.append(table("ship", ship)));
        if (json.has("weapon")) {
            file.append("""

                    # Up to 8 weapons. Each has a name, a kind ("strike", "torpedo" or "scan") and from 1 to 99 uses.
                    # A strike or a scan has a shape of up to 25 cells. A weapon that names a ship is lost with it.
                    """);
            json.path("weapon").forEach(weapon -> file.append(table("weapon", weapon)));
        }
        return file.toString();
    }

    private static String table(String name, JsonNode fields) {
        StringBuilder table = new StringBuilder("\n[[" + name + "]]\n");
        for (Map.Entry<String, JsonNode> field : fields.properties()) {
            String value = field.getKey().equals("shape")
                    ? "\"\"\"\n" + field.getValue().asText() + "\n\"\"\""
                    : field.getValue().toString();
            table.append(field.getKey()).append(" = ").append(value).append('\n');
        }
        return table.toString();
    }
}
