package battleship.app.released;

import battleship.app.Commands;
import battleship.rules.Preset;
import battleship.testbed.Client;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What `rules` and `fleet --seed` print for each preset and for a release's rules files, as facts for {@link Breaks}. */
final class OutputFacts {
    private static final Pattern SHAPE = Pattern.compile("shape = \"{3}([#.\\s]+)");

    private OutputFacts() {}

    static List<String> today(Release release) {
        List<String> facts = new ArrayList<>();
        Stream.of("house.toml", "weapons.toml")
                .filter(name -> Files.exists(release.file(name)))
                .forEach(name -> facts.addAll(of(name, release.file(name))));
        for (Preset preset : Preset.values()) {
            facts.addAll(of(preset.rules().name(), preset.rules().name()));
        }
        return facts;
    }

    private static List<String> of(String name, Object rules) {
        List<String> facts = new ArrayList<>();
        String printed = Commands.output("rules", rules);
        SHAPE.matcher(printed)
                .results()
                .forEach(shape -> facts.add(
                        "rules " + name + ": shape " + shape.group(1).strip().replaceAll("\\s+", "/")));
        printed.lines()
                .filter(line -> line.matches("\\w+ = .*"))
                .map(line -> "rules " + name + ": " + line.replaceFirst("\\s+# .*", ""))
                .distinct()
                .forEach(facts::add);
        List<String> fleets = Commands.output("fleet", "--rules", rules, "--seed", 7, "--count", 3, "--json")
                .lines()
                .toList();
        for (int at = 0; at < fleets.size(); at++) {
            facts.add("fleet " + name + " --json, line " + (at + 1) + ": "
                    + Client.parse(fleets.get(at))
                            .get("ships")
                            .valueStream()
                            .map(Players::line)
                            .toList());
        }
        List<String> ships = Client.parse(fleets.get(0))
                .get("ships")
                .valueStream()
                .map(ship -> ship.get("name"))
                .map(JsonNode::asText)
                .toList();
        facts.add("fleet " + name + ": "
                + Commands.output("fleet", "--rules", rules, "--seed", -1)
                        .lines()
                        .filter(line -> ships.stream().anyMatch(ship -> line.matches("\\Q" + ship + "\\E +\\w\\d.*")))
                        .map(line -> line.replaceAll(" +", " "))
                        .toList());
        return facts;
    }
}
