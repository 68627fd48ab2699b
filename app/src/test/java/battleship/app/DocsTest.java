package battleship.app;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.RulesFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
    static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Launcher.CHECKOUT.resolve("docs/" + page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    @Test
    void theJavaExampleCompilesAndRunsWithOnlyTheTwoLibraries(@TempDir Path folder) throws Exception {
        Files.writeString(
                folder.resolve("Example.java"),
                blocks("architecture.md", "java").get(0));
        String libraries = Launcher.CHECKOUT.resolve("rules/target/classes")
                + File.pathSeparator
                + Launcher.CHECKOUT.resolve("solver/target/classes");
        Launcher launcher = new Launcher(folder);

        Run run = launcher.run(
                launcher.command()
                        .command(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-cp",
                                libraries,
                                "Example.java"),
                "");

        assertThat(run.ok()).contains("Dot ", "sunk Dot");
    }

    @Test
    void theIdiomsAreQuotedFromTheRealCode() throws IOException {
        StringBuilder code = new StringBuilder();
        for (String module : List.of("rules", "console")) {
            try (Stream<Path> files = Files.walk(Launcher.CHECKOUT.resolve(module + "/src/main"))) {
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
