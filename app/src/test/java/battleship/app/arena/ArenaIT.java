package battleship.app.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Launcher;
import battleship.app.Run;
import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ArenaIT {
    /** Leaves a child outside its own process tree, then hangs. */
    private static final String SNEAK =
            "(sleep 300 >/dev/null 2>&1 & echo $! >> children); echo $$ >> children; echo ready Sneak; echo started >&2; sleep 300";

    @TempDir
    Path folder;

    private void assertThatNoChildIsLeft() throws Exception {
        List<String> children = Files.readAllLines(folder.resolve("children"));
        assertThat(children).isNotEmpty();
        for (String child : children) {
            // A zombie that init has yet to collect has no command.
            while (ProcessHandle.of(Long.parseLong(child))
                    .flatMap(handle -> handle.info().command())
                    .isPresent()) {
                Thread.sleep(50);
            }
        }
    }

    private String timeless(String report) throws IOException {
        return Files.readString(folder.resolve(report)).replaceAll("[\\d.]+ [µm]s", "");
    }

    @Test
    void noChildOutlivesAForfeit() throws Exception {
        assertThat(new Launcher(folder)
                        .run("", "arena", "hunt", SNEAK, "--games", 2, "--move-time", 100)
                        .err())
                .contains("time-out");

        assertThatNoChildIsLeft();
    }

    @Test
    void noChildOutlivesAKilledArena() throws Exception {
        Process arena = new Launcher(folder)
                .command("arena", "hunt", SNEAK, "--move-time", 100_000, "--verbose")
                .start();
        Launcher.readUntil(arena.errorReader(UTF_8), "! started");
        arena.destroyForcibly().waitFor();

        assertThatNoChildIsLeft();
    }

    /** The last entrant stalls in its first match after the check, until there is a file called go. */
    @Tag("long")
    @Test
    void anInterruptedContestResumesToTheSameResults() throws Exception {
        String stalls = "echo >> starts; [ -e go ] || [ $(wc -l < starts) -lt 2 ] || { touch stalled; sleep 100; }; ";
        Files.write(
                folder.resolve("class.txt"),
                List.of("Ada = easy", "Bo = false", "Cy = hard", "Di = medium", "Ed = " + stalls + Bots.PYTHON));
        Launcher launcher = new Launcher(folder);
        Function<String, Object[]> contest = more ->
                ("arena duel --roster class.txt --no-sandbox --games 6 --move-time 100000 --json --threads " + more)
                        .split(" ");
        Process arena = launcher.command(contest.apply("1 --save records --log log.jsonl"))
                .start();
        while (!Files.exists(folder.resolve("stalled"))) {
            Thread.sleep(50);
        }
        arena.toHandle().destroy();
        JsonNode soFar = Json.readObject(new String(arena.getInputStream().readAllBytes(), UTF_8));
        assertThat(new String(arena.getErrorStream().readAllBytes(), UTF_8)).contains("--resume");
        Files.createFile(folder.resolve("go"));

        Run resumed =
                launcher.run("", contest.apply("2 --resume --save records --log log.jsonl --report resumed.html"));
        int starts = Files.readAllLines(folder.resolve("starts")).size();
        Run whole = launcher.run("", contest.apply("2 --report whole.html --seed " + soFar.get("seed")));

        assertThat(soFar.at("/bots/0/games").asInt()).isEqualTo(12);
        assertThat(Bots.timeless(resumed.out()))
                .isEqualTo(Bots.timeless(whole.out()))
                .contains("\"games\":18");
        assertThat(timeless("resumed.html")).isEqualTo(timeless("whole.html"));
        assertThat(Files.readAllLines(folder.resolve("log.jsonl"))).hasSize(36).doesNotHaveDuplicates();
        assertThat(starts).as("A check, the stalled match and three more").isEqualTo(5);
        assertThat(folder.resolve("records").toFile().list()).hasSize(36);
        assertThat(folder.resolve("data/battleship/contests")).isEmptyDirectory();
    }

    @Test
    void aSandboxedBotSeesNeitherTheHomeItLivesInNorTheEnvironment() throws Exception {
        Bots.assumeInstalled("bwrap");
        Files.writeString(folder.resolve("diary"), "from-the-home");
        Files.writeString(
                folder.resolve("bot.sh"),
                "echo ready $(cat diary; cat /proc/*/environ | grep -aoi 'from-the-[a-z]*'); read -r _");
        Launcher launcher = new Launcher(folder);
        ProcessBuilder check = launcher.command("arena", "hunt", "sh bot.sh", "--games", 1, "--sandbox", "--verbose");
        check.environment().putAll(Map.of("HOME", folder.toString(), "SECRET", "from-the-environment"));

        assertThat(launcher.run(check, "").err())
                .contains("< ready\n", "diary: No such file")
                .doesNotContain("from-the");
    }

    @Test
    void withoutBubblewrapTheSandboxRefuses() throws Exception {
        Launcher launcher = new Launcher(folder);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar = Launcher.CHECKOUT.resolve("app/target/battleship.jar").toString();
        Files.writeString(folder.resolve("class.txt"), "Ada = : > ran");
        ProcessBuilder arena = launcher.command().command(java, "-jar", jar, "arena", "hunt", "--roster", "class.txt");
        arena.environment().put("PATH", folder.toString());

        assertThat(launcher.run(arena, "").refused()).contains("bwrap is not on the PATH", "--no-sandbox", "container");

        Path broken = Files.writeString(folder.resolve("bwrap"), "#!/bin/sh\necho No namespaces here; exit 1");
        assertThat(broken.toFile().setExecutable(true)).isTrue();
        assertThat(launcher.run(arena, "").refused()).contains("No namespaces here", "no bot was run");

        Files.writeString(broken, "#!/bin/sh\necho bwrap: setting up uid map: Permission denied; exit 1");
        assertThat(launcher.run(arena, "").refused()).contains("AppArmor").doesNotContain("0.8");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @Test
    void anInterruptedRunPrintsTheResultsSoFar() throws Exception {
        Process arena = new Launcher(folder)
                .command("arena", "hunt", "hard", "false", "--games", 1_000_000, "--verbose", "--json")
                .start();
        Launcher.readUntil(arena.errorReader(UTF_8), "Game 3:");
        arena.toHandle().destroy();

        assertThat(Json.readObject(new String(arena.getInputStream().readAllBytes(), UTF_8))
                        .at("/bots/0/games")
                        .asInt())
                .isBetween(2, 999_999);
    }
}
