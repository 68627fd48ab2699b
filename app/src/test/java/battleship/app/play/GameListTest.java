package battleship.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameListTest {
    @TempDir
    Path folder;

    private int played;

    private Run run(String typed, Object... arguments) {
        return Run.of(folder, typed, arguments);
    }

    /** Each is dated a minute after the one before. */
    private Path play(String typed, String players, Object... more) {
        Path file = folder.resolve("game-" + ++played + ".jsonl");
        run(
                        typed,
                        Stream.concat(
                                        Stream.of(
                                                "play",
                                                "--fleet",
                                                "random",
                                                "--seed",
                                                3,
                                                "--players",
                                                players,
                                                "--save",
                                                file),
                                        Arrays.stream(more))
                                .toArray())
                .ok();
        assertThat(file.toFile().setLastModified(1_800_000_000_000L + 60_000L * played))
                .isTrue();
        return file;
    }

    @Test
    void withNoGamesEachWayInSaysSo() {
        assertThat(run("", "games").ok()).isEqualTo("No game has been saved yet.\n");
        assertThat(run("", "games", 1).refused()).contains("No game has been saved yet.");
        assertThat(run("", "review").refused()).contains("No game has been saved yet.");
        assertThat(run("games\n").ok()).contains("No game has been saved yet.");
    }

    @Test
    void gamesAreListedWithTheirResultsAndTheRecordAgainstEachLevel() throws IOException {
        play("resign\n", "human:Ada,hard");
        play("A1\nresign\n", "hard,human:Ada");
        play("A1\n", "human:Ada,easy", "--rules", "russian");
        play("resign\n", "human:Ada,human:Bo");
        play("resign\n", "human:Ada,easy,easy");
        Files.delete(play("resign\n", "human:Ada,medium"));
        Files.writeString(Files.createDirectories(folder.resolve("games")).resolve("broken.jsonl"), "{");
        assertThat(folder.resolve("games").resolve("broken.jsonl").toFile().setLastModified(0))
                .isTrue();

        assertThat(run("", "games").ok().replaceAll("\\d{4}-\\S+ \\S+  ", "").lines())
                .startsWith(
                        "  1  Lost · classic · Ada, Computer 2 (easy), Computer 3 (eas",
                        "  2  Won by Bo · classic · Ada, Bo",
                        "  3  Unfinished · russian · Ada, Computer (easy)",
                        "  4  Lost · classic · Computer (hard), Ada",
                        "  5  Lost · classic · Ada, Computer (hard)",
                        "  6  Cannot be read: broken.jsonl",
                        "",
                        "Against medium: won 0, lost 1",
                        "Against hard: won 0, lost 2");
        assertThat(run("", "games", 6).refused()).contains("broken.jsonl");
        assertThat(run("", "games", 7).refused()).contains("1 to 6");
    }

    @Test
    void theRecordOutlastsTheFilesAndCountsEachGameOnce() throws IOException {
        Path first = play("resign\n", "human,hard");
        Files.delete(play("resign\n", "human,hard"));
        Path moved = Files.move(
                first, Files.createDirectories(folder.resolve("games")).resolve("moved.jsonl"));
        run("", "play", "--resume", moved).ok();
        assertThat(run("", "games").ok()).contains("Against hard: won 0, lost 2");

        Files.delete(moved);

        assertThat(run("", "games").ok()).isEqualTo("No game has been saved yet.\nAgainst hard: won 0, lost 2\n");
    }

    @Test
    void gamesFromBeforeTheLogAreCountedAtTheFirstCommand() throws IOException {
        Path old = play("resign\n", "human,easy");
        play("A1\nresign\n", "human,easy");
        Files.delete(folder.resolve("results.txt"));

        run("", "rules").ok();
        Files.delete(old);

        assertThat(run("", "games").ok()).contains("Against easy: won 0, lost 2");
    }

    @Test
    void aLogThatIsTornOrCannotBeWrittenLosesNoSavedGame() throws IOException {
        Path log = Files.writeString(folder.resolve("results.txt"), "0a1b2c3d easy won\n4e5f");
        play("resign\n", "human,easy");
        assertThat(run("", "games").ok()).contains("Against easy: won 1, lost 1");

        Files.delete(log);
        Files.createDirectory(log);

        assertThat(run("", "games").ok()).contains("Against easy: won 0, lost 1");
    }

    @Test
    void anyGameIsResumedFromTheCommandOrTheMenu() {
        Path older = play("A1\n", "human:Ada,easy");
        play("B1\n", "human:Bo,easy");

        assertThat(run("A2\n", "games", 2).ok()).contains("Ada fired at Computer (easy): A2");
        assertThat(older.toFile().setLastModified(0)).isTrue();
        assertThat(run("games\n2\nA3\n").ok()).contains("Saved games", "Ada fired at Computer (easy): A3");
    }

    @Test
    void theMenuHasPages() {
        IntStream.range(0, 11).forEach(game -> play("resign\n", "human:Ada" + game + ",easy"));

        assertThat(run("games\n").ok())
                .contains("Ada10", "Ada1,", "older", "won 0, lost 11")
                .doesNotContain("Ada0");
        assertThat(run("games\nolder\nback\nback\nquit\n").ok())
                .containsSubsequence("Ada0", "Ada10", "Play against the computer");
    }

    @Test
    void reviewTakesTheLatestGame() {
        play("A1\nresign\n", "human:Ada,easy");
        play("J10\nresign\n", "human:Bo,easy");

        assertThat(run("", "review").ok()).contains("Bo: 1 shot, 1 mistake").doesNotContain("Ada");
    }

    @Test
    void aReviewIsOfferedAtTheEndAndLeadsBackToTheRematch() {
        String said = run(
                        "A1\nresign\nreview\n\nback\n9\nend\nquit\nno\n",
                        "play",
                        "--players",
                        "human:Ada,easy",
                        "--fleet",
                        "random",
                        "--seed",
                        3)
                .ok();

        assertThat(said)
                .containsSubsequence(
                        "Type review",
                        "Rematch?",
                        "A mistake: A1 had 8.0%",
                        "Step 1 of 3",
                        "Step 2 of 3",
                        "Step 1 of 3",
                        "\"9\" is not a step from 1 to 3",
                        "Ada: 1 shot, 1 mistake",
                        "Step 3 of 3",
                        "Rematch?",
                        "Goodbye");
    }
}
