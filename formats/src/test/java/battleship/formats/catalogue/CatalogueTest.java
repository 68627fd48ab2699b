package battleship.formats.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.words.Language;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The catalogue and the code that uses it agree. */
class CatalogueTest {
    private static final Pattern ENTRY =
            Pattern.compile("([a-z0-9.-]+)(?:(\\[\\d+])|\\[[\\w -]+])? = ((?:[^{}]|\\{\\w+(?::\\w+)?})++)(?<! )");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)(?::(\\w+))?}");

    @Test
    void everyKeyIsKnownAndUsedWithItsArguments() throws IOException {
        assertThat(faults(Language.ENGLISH.file(), Source.shipped())).isEmpty();
    }

    /** A lone word may have two meanings, as "left" has, and so two entries. */
    @Test
    void noSentenceIsThereTwice() {
        assertThat(Language.ENGLISH.file().lines().map(entry -> entry.split(" = ", 2)[1].replaceAll("\\{.*?}", "{}")))
                .filteredOn(Pattern.compile("\\p{L}.* .*\\p{L}").asPredicate())
                .doesNotHaveDuplicates();
    }

    @Test
    void eachKindOfFaultIsFound() {
        String catalogue = """
                fired = {player} fired at {cells:dashes}.
                shots = many shots
                shots[1] = a shot
                lonely[1] = a ship
                spare = Nobody says this.
                broken = An open {brace
                """;
        Source java = new Source("A.java", """
                Message.of("fired").with("player", name(")", Message.of("shots").with("count", 2)))
                        .withTexts("cells", cells);
                Message.of("shots");
                Message.of("missing");
                Message.of("exit." + exit);
                """);
        Source script = new Source("a.js", """
                t("fired", { player: f(a, { b }), cells, }) + list.at(1);
                t("fired", { player, cell: t("shots", { count }) });
                t(key);
                """);

        assertThat(faults(catalogue, List.of(java, script)))
                .containsExactlyInAnyOrder(
                        "fired joins a list in an unknown way: dashes",
                        "lonely has no plain form",
                        "malformed: broken = An open {brace",
                        "A.java:3: shots takes [count], not []",
                        "A.java:4: the catalogue has no missing",
                        "A.java:5: the key is not a literal",
                        "a.js:2: fired takes [cells, player], not [cell, player]",
                        "a.js:3: the key is not a literal",
                        "nobody uses lonely",
                        "nobody uses spare");
    }

    private static List<String> faults(String catalogue, List<Source> sources) {
        List<String> faults = new ArrayList<>();
        Map<String, Set<String>> placeholders = placeholders(catalogue, faults);
        Set<String> unused = new TreeSet<>(placeholders.keySet());
        unused.removeIf(key -> key.startsWith("list."));
        for (Source source : sources) {
            for (Source.Use use : source.uses()) {
                Set<String> wanted = placeholders.get(use.key());
                unused.remove(use.key());
                if (use.key().isEmpty()) {
                    faults.add(use.place() + ": the key is not a literal");
                } else if (wanted == null) {
                    faults.add(use.place() + ": the catalogue has no " + use.key());
                } else if (!wanted.equals(use.arguments())) {
                    faults.add(use.place() + ": " + use.key() + " takes " + wanted + ", not " + use.arguments());
                }
            }
        }
        unused.forEach(key -> faults.add("nobody uses " + key));
        return faults;
    }

    private static Map<String, Set<String>> placeholders(String catalogue, List<String> faults) {
        Map<String, Set<String>> placeholders = new TreeMap<>();
        String lines = "\n" + catalogue;
        for (String line : catalogue.lines().toList()) {
            Matcher entry = ENTRY.matcher(line);
            if (!entry.matches()) {
                faults.add("malformed: " + line);
                continue;
            }
            String key = entry.group(1);
            Set<String> names = placeholders.computeIfAbsent(key, absent -> new TreeSet<>());
            if (entry.group(2) != null) {
                names.add("count");
                if (!lines.contains("\n" + key + " = ")) {
                    faults.add(key + " has no plain form");
                }
            }
            PLACEHOLDER.matcher(entry.group(3)).results().forEach(placeholder -> {
                names.add(placeholder.group(1));
                String style = placeholder.group(2);
                if (style != null && !lines.contains("\nlist." + style + ".last = ")) {
                    faults.add(key + " joins a list in an unknown way: " + style);
                }
            });
        }
        return placeholders;
    }
}
