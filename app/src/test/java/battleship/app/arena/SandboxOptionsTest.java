package battleship.app.arena;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Run;
import battleship.formats.Shell;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SandboxOptionsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needBubblewrap() {
        Bots.assumeInstalled("bwrap");
    }

    @Test
    void aRosterRunsInTheSandboxUnlessItIsTurnedOff() throws IOException {
        Path planted = folder.resolve("planted");
        Path roster = Files.writeString(
                folder.resolve("class.txt"), "Ada = touch " + Shell.quote(planted.toString()) + "; echo Tried >&2");

        assertThat(Run.of(folder, "", "arena", "check", "--roster", roster).out())
                .contains("Tried");
        assertThat(planted).doesNotExist();
        assertThat(Run.of(folder, "", "arena", "check", "--roster", roster, "--no-sandbox", "--sandbox")
                        .refused())
                .contains("neither --sandbox nor --memory");
        Run.of(folder, "", "arena", "check", "--roster", roster, "--no-sandbox");
        assertThat(planted).exists();
    }

    @Test
    void aFolderThatHoldsAnotherEntryIsRefused() throws IOException {
        String wide = "cd " + Shell.quote(folder.toString()) + " && true";

        assertThat(Run.of(
                                folder,
                                "",
                                "arena",
                                "duel",
                                wide,
                                "sh "
                                        + Shell.quote(Files.createFile(folder.resolve("bot.sh"))
                                                .toString()),
                                "--sandbox")
                        .refused())
                .contains("would see", "a folder of its own");
    }

    @Test
    void aJavaBotFitsItsLimits() {
        String java = "java -XX:TieredStopAtLevel=1 "
                + Shell.quote(Bots.STARTER.resolveSibling("Starter.java").toString());

        JsonNode results = Run.of(folder, "", "arena", "hunt", java, "--sandbox", "--games", 1, Bots.PATIENT, "--json")
                .json();

        assertThat(results.at("/bots/0/wins").asInt()).isEqualTo(1);
    }
}
