package battleship.solver;

import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.Rules;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The reference positions, with their exact counts from a brute-force counter. */
public final class Positions {
    public record Position(Rules rules, List<String> shots, long layouts, Map<Cell, Long> cells) {
        @Override
        public String toString() {
            return rules.name() + " " + shots;
        }
    }

    private Positions() {}

    public static List<Position> all() {
        try (InputStream in = Positions.class.getResourceAsStream("/positions.jsonl")) {
            List<Position> positions = new ArrayList<>();
            for (JsonNode line : new ObjectMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(in)
                    .readAll()) {
                Rules rules =
                        Preset.named(line.get("rules").asText()).orElseThrow().rules();
                Map<Cell, Long> cells = new TreeMap<>();
                line.get("cells")
                        .properties()
                        .forEach(cell -> cells.put(
                                rules.cellNames().cell(cell.getKey()).orElseThrow(),
                                cell.getValue().asLong()));
                positions.add(new Position(
                        rules,
                        line.get("shots").valueStream().map(JsonNode::asText).toList(),
                        line.get("layouts").asLong(),
                        cells));
            }
            return positions;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<Position> empty() {
        return all().stream().filter(position -> position.shots().isEmpty()).toList();
    }
}
