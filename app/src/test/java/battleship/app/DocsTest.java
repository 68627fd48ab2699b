package battleship.app;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.RulesFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocsTest {
    static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Launcher.CHECKOUT.resolve("docs/" + page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "0, Play, api formats table solver rules, ' hits in '",
        "1, Reader, api formats table solver rules, Expert wins",
        "2, Fleets, solver rules, sunk Dot",
        "3, Steps, api formats table solver rules, 'Dot '",
        "4, Print, console rules, │ A │ 🟠 │ -  │"
    })
    void aJavaExampleRunsOnTheModulesThatItNames(
            int block, String name, String modules, String says, @TempDir Path folder) throws Exception {
        assertThat(runJava(name, blocks("java.md", "java").get(block), modules, folder)
                        .ok())
                .contains(says);
    }

    @Test
    void anInternalPackageIsNotExported(@TempDir Path folder) throws Exception {
        String program = "public class Peek { battleship.rules.game.Game game; }";

        assertThat(runJava("Peek", program, "rules", folder).err()).contains("battleship.rules.game is not visible");
    }

    private static Run runJava(String name, String program, String modules, Path folder) throws Exception {
        Files.writeString(folder.resolve(name + ".java"), program);
        String path = Stream.of(modules.split(" "))
                .map(module ->
                        Launcher.CHECKOUT.resolve(module + "/target/classes").toString())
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

        assertThat(blocks("dojo.md", "java"))
                .isNotEmpty()
                .allMatch(idiom -> code.indexOf(idiom.replaceAll("\\s", "")) >= 0);
    }

    @Test
    void theHouseRulesExampleIsPlayable() throws IOException {
        assertThat(RulesFile.parse(blocks("formats.md", "toml").get(0)).fleet()).hasSize(3);
    }
}
