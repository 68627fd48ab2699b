package battleship.app.dojo;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Launcher;
import battleship.app.Run;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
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
    @Test
    void theJavaStarterIsRedUnderMavenUntilAShotMisses() throws Exception {
        followTheBrief("java", "java", "src/main/java/Game.java");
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
        Bots.assumeInstalled(tool);
        Run.of(folder, "", "dojo", "start", folder.resolve("our kata"), "--language", language)
                .ok();
        String brief = Files.readString(folder.resolve("our kata/README.md"));
        List<String> commands = brief.replaceAll("(?s).*```sh\n|```.*", "")
                .lines()
                .map(line -> "cd 'our kata' && " + line)
                .toList();
        assertThat(commands).hasSize(3);

        Run red = shell(commands.get(0), "");
        assertThat(red.status()).isEqualTo(1);
        assertThat(red.out() + red.err()).contains("miss", "not yet");

        Path source = folder.resolve("our kata").resolve(game);
        Files.writeString(source, Files.readString(source).replaceFirst("not yet", "miss"));
        assertThat(shell(commands.get(1), "").out()).contains("passed  1. ", "FAILED  2. ", "Got:      miss");
        assertThat(shell(commands.get(2), "").err()).endsWith(" files: 0 conditionals, 0 warnings.\n");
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
        builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        builder.environment()
                .put(
                        "PATH",
                        JAVA_BIN + File.pathSeparator + Launcher.CHECKOUT + File.pathSeparator + System.getenv("PATH"));
        return launcher.run(builder, typed);
    }
}
