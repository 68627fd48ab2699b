package battleship.app;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.RulesFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
    /** Those that the API's pom brings. */
    private static final String API_LIBRARIES =
            ".*(jackson-(annotations|core|databind|dataformat-toml)|commons-(text|lang3))-[\\d.]+\\.jar";

    static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Launcher.CHECKOUT.resolve("docs/" + page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void theJavaExamplesRunOnTheModulesThatTheyName(@TempDir Path folder) throws Exception {
        Map<String, String> examples = new HashMap<>();
        blocks("java.md", "java")
                .forEach(block -> examples.put(block.replaceFirst("(?s).*public class (\\w+).*", "$1"), block));
        List<String> onTheApi = List.of("Play", "Reader", "Ahead", "Rollouts", "Records", "Steps");
        assertThat(examples).hasSize(onTheApi.size() + 2);

        assertThat(runJava("All", inOneProgram(onTheApi, examples), "api formats table solver rules", folder)
                        .ok())
                .contains(
                        " hits in ",
                        "Expert wins",
                        "It fires at [E4]",
                        " is sunk in ",
                        "SECOND: Hard",
                        "surrounded by");
        assertThat(runJava("Fleets", examples.get("Fleets"), "solver rules", folder)
                        .ok())
                .contains("sunk Dot");
        assertThat(runJava("Print", examples.get("Print"), "console rules", folder)
                        .ok())
                .contains("│ A │ 🟠 │ -  │");
    }

    /** Starting Java and its compiler takes far longer than any example. */
    private static String inOneProgram(List<String> names, Map<String, String> examples) {
        Map<Boolean, List<String>> lines = names.stream()
                .flatMap(name -> examples.get(name).lines())
                .collect(Collectors.partitioningBy(line -> line.startsWith("import ")));
        return String.join("\n", lines.get(true))
                + names.stream()
                        .map(name -> name + ".main(none);")
                        .collect(Collectors.joining("", "class All { public static void main(String[] none) {", "}}"))
                + String.join("\n", lines.get(false)).replace("public class", "class");
    }

    @Test
    void anInternalPackageIsNotExported(@TempDir Path folder) throws Exception {
        String program = "public class Peek { battleship.rules.game.Game game; }";

        assertThat(runJava("Peek", program, "rules", folder).err()).contains("battleship.rules.game is not visible");
    }

    private static Run runJava(String name, String program, String modules, Path folder) throws Exception {
        Files.writeString(folder.resolve(name + ".java"), program);
        Stream<String> libraries = Stream.of(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> modules.contains("formats") && jar.matches(API_LIBRARIES));
        String path = Stream.concat(
                        Stream.of(modules.split(" "))
                                .map(module -> Launcher.CHECKOUT
                                        .resolve(module + "/target/classes")
                                        .toString()),
                        libraries)
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Launcher launcher = new Launcher(folder);
        return launcher.run(
                launcher.command()
                        .command(
                                java,
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-p",
                                path,
                                "--add-modules",
                                "ALL-MODULE-PATH",
                                name + ".java"),
                "");
    }

    @Test
    void theIdiomsAreQuotedFromTheRealCode() throws IOException {
        StringBuilder code = new StringBuilder();
        for (String folder :
                List.of("rules/src/main", "console/src/main", "dojo/src/main/java/battleship/dojo/answer")) {
            try (Stream<Path> files = Files.walk(Launcher.CHECKOUT.resolve(folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    code.append(Files.readString(file).replaceAll("\\s", ""));
                }
            }
        }

        assertThat(blocks("no-conditionals.md", "java"))
                .isNotEmpty()
                .allMatch(idiom -> code.indexOf(idiom.replaceAll("\\s", "")) >= 0);
    }

    @Test
    void theHouseRulesExampleIsPlayable() throws IOException {
        assertThat(RulesFile.parse(blocks("formats.md", "toml").get(0)).fleet()).hasSize(3);
    }
}
