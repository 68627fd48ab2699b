package battleship.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Run;
import battleship.formats.Shell;
import battleship.rules.Preset;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class BotsAgainstPeopleTest {
    @TempDir
    Path folder;

    private Path record() {
        return folder.resolve("game.jsonl");
    }

    private Run play(String typed, String players, Object... more) {
        Stream<Object> usual = Stream.of(
                "play", "--players", players, "--fleet", "random", "--seed", 4, Bots.PATIENT, "--save", record());
        return Run.of(folder, typed, Stream.concat(usual, Arrays.stream(more)).toArray());
    }

    private Run resume(String typed) {
        return Run.of(folder, typed, "play", "--resume", Bots.PATIENT);
    }

    private JsonNode end() {
        return Run.of(folder, "", "replay", record(), "--json").json();
    }

    @Test
    void aBotPlaysItsAuthorAndThenARematch() {
        String said = play("resign\nyes\nA1\nquit\n", "human:Ada,bot:" + Bots.RELEASED)
                .ok();

        assertThat(said).contains("Python starter (bot) wins!", "Python starter (bot) fired at Ada");
        assertThat(end().at("/players/1/name").asText()).isEqualTo("Python starter (bot)");
    }

    @Test
    void aBotThatRemembersOnlyItsOwnShotsIsResumed() {
        String cells = Run.everyCell(Preset.CLASSIC);
        play(cells.substring(0, cells.indexOf("A3")), "human,bot:" + Bots.RELEASED)
                .ok();
        assertThat(end().get("shots")).hasSizeGreaterThanOrEqualTo(33);

        assertThat(resume("yes\n" + cells).ok()).doesNotContain("forfeit");
        assertThat(end().get("phase").asText()).isEqualTo("over");
    }

    @Test
    void aResumedVolleyIsFilledUpWithCellsThatAreNew() throws IOException {
        play("", "easy,bot:" + Bots.RELEASED, "--rules", "salvo").ok();
        Files.write(record(), Files.readAllLines(record()).subList(0, 13));

        assertThat(Run.of(folder, "yes\n", "play", "--resume", record(), Bots.PATIENT)
                        .ok())
                .contains(" wins!")
                .doesNotContain("forfeit");
    }

    @Test
    void aCommandInARecordWaitsForAYes() throws IOException {
        Path ran = folder.resolve("ran");
        String command = "touch " + Shell.quote(ran.toString()) + "; : '\u001b[2J,'; " + Bots.PYTHON;
        play("A1\n", "human,bot:" + command).ok();
        Files.delete(ran);
        byte[] saved = Files.readAllBytes(record());

        for (String typed : List.of("", "no\n", "\nA2\nquit\n")) {
            assertThat(resume(typed).ok())
                    .contains("touch", "<U+001B>[2J,", "Run it?")
                    .doesNotContain("\u001b");
        }
        Run.of(folder, "", "replay", record()).ok();
        assertThat(ran).doesNotExist();
        assertThat(record()).hasBinaryContent(saved);

        assertThat(resume("yes\nA2\n").ok()).contains("Python starter (bot) fired");
        assertThat(ran).exists();
    }

    @Test
    void aBotThatNoLongerStartsLeavesTheSavedGameAsItWas() throws IOException {
        Path bot = Files.copy(Bots.STARTER, folder.resolve("mine.py"));
        play("A1\n", "human,bot:python3 " + Shell.quote(bot.toString())).ok();
        byte[] saved = Files.readAllBytes(record());
        Files.delete(bot);

        assertThat(resume("yes\n").ok()).contains("did not start");
        assertThat(record()).hasBinaryContent(saved);
    }

    @Test
    void aFaultForfeitsWithItsReasonAndTheOthersPlayOn() {
        String said = play("", "bot:" + Bots.shooter("echo oops >&2; exit 3") + ",easy,bot:" + Bots.PYTHON)
                .ok();

        assertThat(said.replace('\n', ' ')).contains("Shooter (bot) forfeits by crash", "status 3", "oops");
        assertThat(end().at("/players/0/out/reason").asText()).isEqualTo("forfeited");
        assertThat(end().get("shots").size()).isGreaterThan(17);
    }

    @Test
    void aBotIsResumedAtATableOfThree() {
        play("A1\nA2\nA3\n", "human,bot:" + Bots.PYTHON + ",hard", "--seas", "shared")
                .ok();

        assertThat(resume("yes\nresign\n").ok()).contains(" wins!").doesNotContain("forfeit");
    }

    @Test
    void aBotThatCannotPlayIsRefusedBeforeThereIsAGame() {
        assertThat(play("", "human,bot:no-such-program").refused()).contains("nor a command that runs");
        assertThat(play("", "human,bot:exit 4").refused()).contains("did not start", "status 4");
        assertThat(play("", "human,python3 mine.py").refused()).contains("bot:COMMAND");
        assertThat(play("", "human,easy,bot:" + Bots.RELEASED).refused())
                .contains("speaks protocol 1", "need protocol 2");
        assertThat(record()).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "turn = 'salvo'\nanswers = 'totals'\nletters = 'АБВГДЕЖЗИК'",
                "touching = 'corners'\nbends = true\nnamed = 'never'"
            })
    void aReleasedBotPlaysRulesThatItHasNeverHeardOf(String rules) throws IOException {
        Path file = Files.writeString(folder.resolve("rules.toml"), rules);

        assertThat(play("", "easy,bot:" + Bots.RELEASED, "--rules", file).ok())
                .contains(" wins!")
                .doesNotContain("forfeit");
    }

    @Test
    void aBotPlaysInATeam() {
        assertThat(play("", "easy,easy,bot:" + Bots.PYTHON + ",easy", "--teams", 2, "--seas", "shared")
                        .ok())
                .contains(" win!")
                .doesNotContain("forfeit");
    }
}
