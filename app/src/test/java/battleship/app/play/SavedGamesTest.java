package battleship.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Run;
import battleship.rules.Preset;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedGamesTest {
    @TempDir
    Path folder;

    private Run run(String typed, Object... arguments) {
        return Run.of(folder.resolve("data"), typed, arguments);
    }

    @Test
    void theLatestUnfinishedGameIsResumedWhereverItWasSaved() {
        Path file = folder.resolve("game.jsonl");
        run("A1\nquit\n", "play", "--fleet", "random", "--save", file).ok();
        run("", "play", "--players", "easy,easy").ok();

        assertThat(run("A1\nA2\nresign\n", "play", "--resume").ok())
                .contains("A1 has already been fired on", "Player 1: 2 shots");
        assertThat(run("", "replay", file, "--json").json().get("winner").asInt())
                .isEqualTo(1);
        assertThat(run("", "play", "--resume").refused()).contains("no unfinished game");
        assertThat(run("", "play", "--resume", file).ok()).contains("Computer (hard) wins!");
    }

    @Test
    void theSoloGameResumesOnItsOwnScreens() {
        run("A0\n", "solo", "--size", 4).ok();

        assertThat(run(Run.everyCell(Preset.SOLO_4), "play", "--resume").ok())
                .contains("A0 has already been fired on", "Make a guess")
                .endsWith("========\n");
    }

    @Test
    void saveNeverOverwritesAndDamageLeavesTheFileAlone() throws IOException {
        Path file = folder.resolve("game.jsonl");
        run("A1\n", "play", "--fleet", "random", "--save", file).ok();
        String damaged = Files.readString(file).replace("[\"A1\"]", "[\"A2\"]");
        Files.writeString(file, damaged);

        assertThat(run("", "play", "--save", file).refused()).contains("never overwrites");
        assertThat(run("", "play", "--resume", file).refused()).contains("line 4", "damaged");
        assertThat(file).usingCharset(UTF_8).hasContent(damaged);
    }

    @Test
    void aDiskThatFailsIsReportedOnceAndPlayGoesOn() throws IOException {
        Files.writeString(folder.resolve("data"), "a file where the folder should be");

        Run run = run("A1\nA2\nresign\n", "play", "--fleet", "random");

        assertThat(run.status()).isZero();
        assertThat(run.err()).containsOnlyOnce("Cannot save");
        assertThat(run.out()).contains("Player 1: 2 shots");
    }

    @Test
    void aReplayShowsFleetsOnlyOfAFinishedGame() {
        Path file = folder.resolve("game.jsonl");
        run("A1\nA2\n", "play", "--fleet", "random", "--save", file).ok();

        assertThat(run("\n\nback\n9\n3\n", "replay", file).ok())
                .doesNotContain("■ ■")
                .containsSubsequence(
                        "Move 0 of 4",
                        "A1",
                        "Move 1",
                        "Move 2",
                        "Move 1",
                        "not a move from 0 to 4",
                        "Move 3",
                        "not finished");
        assertThat(run("", "replay", file, "--json").json().findValues("fleet")).isEmpty();

        run("resign\n", "play", "--resume").ok();
        assertThat(run("quit\n", "replay", file).ok()).contains("■ ·");
        assertThat(run("5\n\n", "replay", file).ok()).containsSubsequence("Move 5 of 5", "wins!");
    }

    @Test
    void aRecordOfFormatOneStillOpensWhole() throws Exception {
        Path fixture = Path.of(getClass().getResource("/records/format-1.jsonl").toURI());

        JsonNode view = run("", "replay", fixture, "--json").json();

        assertThat(view.get("phase").asText()).isEqualTo("over");
        assertThat(view.get("version").asInt())
                .isEqualTo(Files.readAllLines(fixture).size() - 1);
        assertThat(view.at("/players/0/name").asText()).isEqualTo("Zoë");
        assertThat(view.at("/players/0/out/reason").asText()).isEqualTo("resigned");
        assertThat(view.at("/rules/ship/0/shape").asText()).isEqualTo("#.\n#.\n##");
        assertThat(view.at("/shots/0").toString()).startsWith("{\"seat\":0,\"target\":2,\"cell\":\"E5\",\"result\":");
        assertThat(view.findValues("fleet")).hasSize(3).allMatch(fleet -> fleet.size() == 4);
    }

    @Test
    void aRecordOfFormatTwoStillOpensWhole() throws Exception {
        Path fixture = Path.of(getClass().getResource("/records/format-2.jsonl").toURI());

        JsonNode view = run("", "replay", fixture, "--json").json();

        assertThat(view.get("version").asInt())
                .isEqualTo(Files.readAllLines(fixture).size() - 1);
        assertThat(view.get("winners")).hasToString("[1,3]");
        assertThat(view.at("/rules/touching").asText()).isEqualTo("corners");
        assertThat(view.at("/players/0/fleet/0/cells")).hasToString("[\"А1\",\"Б1\",\"Б2\"]");
        assertThat(view.at("/shots/5/total/hits")).hasToString("[{\"result\":\"hit\",\"owner\":3}]");
    }
}
