package battleship.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    @Test
    void anInterruptedRunPrintsTheResultsSoFar() throws Exception {
        Process arena = new Launcher(folder)
                .command("arena", "hunt", "hard", "false", "--games", 1_000_000, "--threads", 1, "--json")
                .start();
        Launcher.readUntil(arena.errorReader(UTF_8), "Game 3:");
        arena.toHandle().destroy();

        assertThat(Json.readObject(new String(arena.getInputStream().readAllBytes(), UTF_8))
                        .at("/bots/0/games")
                        .asInt())
                .isBetween(2, 999_999);
    }
}
