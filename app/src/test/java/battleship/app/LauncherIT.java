package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(300)
class LauncherIT {
    @TempDir
    Path folder;

    private Launcher launcher;

    @BeforeEach
    void open() {
        launcher = new Launcher(folder);
    }

    @Test
    void itKnowsItsVersion() throws Exception {
        assertThat(launcher.run("", "--version").out()).matches("battleship \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void aPersonPlaysAWholeGameThroughAPipe() throws Exception {
        String typed = "x".repeat(80 << 20) + "\nrandom\n" + Run.everyCell(Preset.CLASSIC);

        assertThat(launcher.run(typed, "play", "--seed", 1, "--save", "game.jsonl")
                        .ok())
                .contains("64 KiB", "10×10", " wins!")
                .doesNotContain("\u001b");
        assertThat(folder.resolve("game.jsonl")).exists();
    }

    @Test
    void theSoloGameHasItsEmojiInTheCLocale() throws Exception {
        assertThat(launcher.run("４\n" + Run.everyCell(Preset.SOLO_4), "solo").ok())
                .startsWith("Welcome to Battleship 🚢\n")
                .contains("┌───┬", "🔵", "🟠")
                .endsWith("========\n");
    }

    @Test
    void aGameGoesOnAfterAKill() throws Exception {
        Process game = launcher.command("play", "--fleet", "random").start();
        game.getOutputStream().write("E5\n".getBytes(UTF_8));
        game.getOutputStream().flush();
        Launcher.readUntil(game.inputReader(UTF_8), "E5");
        game.destroyForcibly().waitFor();

        assertThat(launcher.run("E5\n", "play", "--resume").ok()).contains("E5 has already been fired on");
    }

    @Tag("long")
    @Test
    void theLargestGameIsPlayedAndReplayedInASmallHeap() throws Exception {
        Files.writeString(
                folder.resolve("big.toml"),
                "columns = 26\nrows = 26\n[[ship]]\nname = 'Hook'\nshape = \"#.\\n#.\\n##\"\ncount = 30");

        assertThat(launcher.run(
                                "",
                                "play",
                                "--rules",
                                "big.toml",
                                "--players",
                                "easy,".repeat(7) + "hard",
                                "--save",
                                "big.jsonl")
                        .ok())
                .contains(" wins!");
        assertThat(launcher.run("", "replay", "big.jsonl", "--json")
                        .json()
                        .get("shots")
                        .size())
                .isGreaterThan(4000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"a = [|{},", "a = |[", "a|.a", "a = 1|'\n'", "[[ship]]|'\n[[ship]]'"})
    void theLargestRulesFilesAreRefusedInASmallHeap(String start, String repeated) throws Exception {
        Files.writeString(folder.resolve("big.toml"), start + repeated.repeat(((1 << 20) - 10) / repeated.length()));

        assertThat(launcher.run("", "rules", "big.toml").refused()).contains("big.toml");
    }

    @Test
    void withoutJavaTheLauncherSaysWhatItNeeds() throws Exception {
        ProcessBuilder builder = launcher.command();
        builder.environment().put("JAVA_HOME", folder.toString());

        Run run = launcher.run(builder, "");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("JDK", "17");
    }
}
