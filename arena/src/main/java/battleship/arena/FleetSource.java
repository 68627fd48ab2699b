package battleship.arena;

import static java.util.function.Predicate.not;

import battleship.formats.fleets.FleetFile;
import battleship.formats.input.BadInput;
import battleship.formats.input.TextFile;
import battleship.formats.json.Json;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Spacing;
import battleship.rules.placing.Dock;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Level;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Where a hunt's fleets come from.
 *
 * @param name a way to draw them, a bot, or a file
 * @param listed the file's fleets, if it is one
 */
public record FleetSource(String name, List<Fleet> listed) {
    public static final FleetSource UNIFORM = new FleetSource("uniform", List.of());

    private static final Map<String, Function<Rules, Layouts>> DRAWN = Map.of(
            "uniform", rules -> new Layouts(Dock.empty(rules)),
            "edge-loving", Layouts::edgeLoving,
            "never-touching", rules -> new Layouts(Dock.empty(rules.with(Spacing.APART))));

    /** The way to draw fleets that has this name, if one has. */
    public static Optional<Layouts> drawn(String name, Rules rules) {
        return Optional.ofNullable(DRAWN.get(name)).map(way -> way.apply(rules));
    }

    /** A file is a bot only if it can be run and holds no fleets. */
    public static FleetSource of(String name, Rules rules) {
        File file = new File(name);
        if (DRAWN.containsKey(name) || Level.named(name).isPresent() || !file.exists()) {
            return new FleetSource(name, List.of());
        }
        try {
            return new FleetSource(name, TextFile.read(file.toPath(), text -> fleets(text, Dock.empty(rules))));
        } catch (BadInput fault) {
            if (file.isFile() && file.canExecute()) {
                return new FleetSource(name, List.of());
            }
            throw fault;
        }
    }

    /** A line of JSON for each, or fleet files with blank lines between them. One fleet may have blank lines of its own. */
    private static List<Fleet> fleets(String text, Dock empty) {
        boolean isJsonLines = text.strip().lines().findFirst().orElse("").matches("\\{.*}\\s*");
        List<String> parts = Pattern.compile(isJsonLines ? "\n" : "\n\\h*\n")
                .splitAsStream(text)
                .filter(not(String::isBlank))
                .toList();
        if (parts.isEmpty()) {
            throw new BadInput("There is no fleet in it.");
        }
        List<Fleet> fleets = new ArrayList<>();
        try {
            for (String part : parts) {
                for (String fleet : isJsonLines ? inLine(part) : List.of(part)) {
                    fleets.add(FleetFile.parse(fleet, empty));
                }
            }
            return fleets;
        } catch (BadInput fault) {
            if (!fleets.isEmpty()) {
                throw new BadInput(
                        "Fleet " + (fleets.size() + 1) + ": " + fault.sentence().english());
            }
            if (isJsonLines) {
                throw fault;
            }
            return List.of(FleetFile.parse(text, empty));
        }
    }

    /** An exploit's results have several fleets, and the lines of {@code fleet} and of a hunt's log have one. */
    private static List<String> inLine(String line) {
        JsonNode worst = Json.readObject(line).path("worstFleets");
        return worst.isEmpty()
                ? List.of(line)
                : worst.valueStream().map(Json::write).toList();
    }
}
