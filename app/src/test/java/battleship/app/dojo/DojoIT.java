package battleship.app.dojo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Launcher;
import battleship.app.Run;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class DojoIT {
    private static final Path JAVA_BIN = Path.of(System.getProperty("java.home"), "bin");
    private static final Path JAVA_ANSWER =
            Launcher.CHECKOUT.resolve("dojo/src/main/java/battleship/dojo/answer/Battleship.java");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"python, python3, game.py", "javascript, node, game.js"})
    void aStarterIsRedUntilAShotMisses(String language, String tool, String game) throws Exception {
        followTheBrief(language, tool, game);
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "java, java, src/main/java/Game.java",
        "typescript, npm, game.ts",
        "kotlin, java, src/main/kotlin/Game.kt",
        "c#, dotnet, Game.cs",
        "go, go, game.go"
    })
    void aStarterWithASlowToolchainIsRedUntilAShotMisses(String language, String tool, String game) throws Exception {
        followTheBrief(language, tool, game);
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({
        "javascript, npm, board.js",
        "python, python3, board.py",
        "typescript, npm, board.ts",
        "java, java, src/main/java/Board.java"
    })
    void aSoloStarterIsRedUntilItPrintsTheBoard(String language, String tool, String board) throws Exception {
        followTheSoloBrief(language, tool, board);
    }

    @Tag("long")
    @Test
    void ourOwnSoloGamePasses() throws Exception {
        Run run = shell("battleship dojo test --kata solo --games 12 'battleship solo'", "");

        assertThat(run.out()).contains("8 of 8 points passed");
    }

    @Test
    void theJavaStarterCompilesAndFailsTheFirstStep() throws Exception {
        Run.of(folder, "", "dojo", "start", folder).ok();
        String java = Bots.compiled(
                folder, "Main", folder.resolve("src/main/java/Main.java"), folder.resolve("src/main/java/Game.java"));

        assertThat(Run.of(folder, "", "dojo", "test", java).out()).contains("FAILED  1. ", "not yet");
        assertThat(Run.of(folder, "", "dojo", "check", folder).err()).endsWith(" files: 0 conditionals, 0 warnings.\n");
    }

    /** Runs the brief's own commands, as a pair does in its first minutes. */
    private void followTheBrief(String language, String tool, String game) throws Exception {
        List<String> commands = start("no-conditionals", language, tool);
        assertThat(commands).hasSize(3);

        turnGreen(commands.get(0), game, "miss");
        assertThat(shell(commands.get(1), "").out()).contains("passed  1. ", "FAILED  2. ", "Got:      miss");
        Run check = shell(commands.get(2), "");
        assertThat(check.err()).endsWith(" files: 0 conditionals, 0 warnings.\n");
        assertThat(check.status()).as(check.err()).isZero();
    }

    private void followTheSoloBrief(String language, String tool, String board) throws Exception {
        List<String> commands = start("solo", language, tool);
        assertThat(commands).hasSize(5);

        turnGreen(commands.get(0), board, "  0 1 2\\\\nA - 🟠 -\\\\nB - - ❗\\\\nC 🔵 - -");
        assertThat(shell(commands.get(1), "").ok()).contains("│ A │ 🔵 │ 🟠 │ 🟠 │");
        // The student's own command is tried in the terminal that it needs.
        String check = commands.get(4).replaceFirst("\".*", "");
        String game = commands.get(3).replaceFirst(".*&& ", "");
        for (String command : new LinkedHashSet<>(List.of(commands.get(4), check + '"' + game + '"'))) {
            assertThat(shell(command, "").out()).contains("passed    It opens", "4 is not yet written");
        }
    }

    /** Gives the brief's commands that are left once its packages are installed. */
    private List<String> start(String kata, String language, String tool) throws Exception {
        Bots.assumeInstalled(tool);
        Run.of(folder, "", "dojo", "start", folder.resolve("our kata"), "--kata", kata, "--language", language)
                .ok();
        List<String> commands = Files.readString(folder.resolve("our kata/README.md"))
                .replaceAll("(?s).*```sh\n|```.*", "")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> "cd 'our kata' && " + line)
                .toList();
        if (!commands.get(0).endsWith("npm install")) {
            return commands;
        }
        assertThat(shell(commands.get(0), "").status()).isZero();
        return commands.subList(1, commands.size());
    }

    private void turnGreen(String test, String file, String answer) throws Exception {
        Run red = shell(test, "");
        assertThat(red.status()).as(red.toString()).isEqualTo(1);
        assertThat(red.out() + red.err()).containsAnyOf("not yet", "- 🟠 -");

        Path source = folder.resolve("our kata").resolve(file);
        Files.writeString(source, Files.readString(source).replaceFirst("not yet", answer));
        Run green = shell(test, "");
        assertThat(green.status()).as(green.toString()).isZero();
    }

    @Test
    void theJavaAnswerStandsAloneAndPasses() throws Exception {
        assertThat(Run.of(folder, "", "dojo", "test", "--seed", 1, compiledAnswer())
                        .ok())
                .contains("passed  6. ", "to do   7. ", "The kata is done.");
    }

    @Test
    void twoPeoplePlayTheJavaAnswerToItsEnd() throws Exception {
        String fleet = "a1 across\r\na2 across\r\na3 across\r\na4 across\r\na5 across\r\n";
        String shots = Stream.of("A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 C3 A4 B4 C4 A5 B5".split(" ", -1))
                .map(cell -> cell + "\n" + cell + "\n")
                .collect(joining());

        Run run = shell(compiledAnswer(), fleet + "oops\n\n" + fleet + shots);

        assertThat(run.out()).contains("not understood\nnot understood\nok").endsWith("sunk Destroyer\ngame over\n");
        assertThat(run.err()).contains("Bo to place the Carrier", "Bo to fire", "Ada wins!");
        assertThat(run.status()).isZero();
    }

    @Test
    void anUnusableTemporaryFolderIsNamedWithTheWayOut() throws Exception {
        Files.writeString(folder.resolve("a.py"), "");

        Run run = shell("JAVA_OPTS=-Djava.io.tmpdir=missing battleship dojo check a.py", "");

        assertThat(run.err())
                .contains("temporary folder missing: No such file or folder.", "-Djava.io.tmpdir=FOLDER")
                .doesNotContain("\tat ");
        assertThat(run.status()).isEqualTo(1);
    }

    private String compiledAnswer() {
        return Bots.compiled(folder, "battleship.dojo.answer.Battleship", JAVA_ANSWER);
    }

    /** Maven is the checkout's own. */
    private Run shell(String script, String typed) throws Exception {
        Launcher launcher = new Launcher(folder);
        ProcessBuilder builder =
                launcher.command().command("bash", "-c", "mvn() { \"$CHECKOUT/mvnw\" \"$@\"; }\n" + script);
        builder.environment().put("CHECKOUT", Launcher.CHECKOUT.toString());
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().put("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
        builder.environment().put("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1");
        // These servers would outlive the test.
        builder.environment().put("MSBUILDDISABLENODEREUSE", "1");
        builder.environment().put("UseSharedCompilation", "false");
        builder.environment()
                .put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dkotlin.compiler.daemon=false");
        builder.environment()
                .put(
                        "PATH",
                        JAVA_BIN + File.pathSeparator + Launcher.CHECKOUT + File.pathSeparator + System.getenv("PATH"));
        return launcher.run(builder, typed);
    }
}
