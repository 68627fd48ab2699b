package battleship.app.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import battleship.app.Run;
import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddsAndReviewTest {
    @TempDir
    Path folder;

    @Test
    void anEmptyLogIsTheEmptyBoard() {
        assertThat(Run.of(folder, "", "odds", "--json").ok())
                .startsWith("{\"exact\":true,\"layouts\":30093975536,\"cells\":{\"A1\":2407483864,")
                .endsWith("\"best\":\"E5\"}\n");
    }

    @Test
    void logsAreReadAsPeopleSaveThemAndEachGetsALine() throws IOException {
        Path plain = Files.writeString(folder.resolve("plain"), "E5 miss\nF6 hit\nF7 sunk Destroyer\n");
        Path notepad = Files.writeString(
                folder.resolve("notepad"),
                "\uFEFFMy shots\r\n\r\n1. e5,MISS\r\n2. f6\thit # lucky\r\n3. 7F; sunk; destroyer",
                StandardCharsets.UTF_16LE);

        Run run = Run.of(folder, "", "odds", "--json", plain, notepad);
        List<String> lines = run.out().lines().toList();

        assertThat(run.status()).isZero();
        assertThat(run.err()).hasLineCount(2).contains("Line 1: \"My shots\" was skipped", "Line 4: \"# lucky\"");
        assertThat(lines).hasSize(2).containsOnly(lines.get(0));
        assertThat(Json.readObject(lines.get(0)).at("/cells/F6"))
                .isEqualTo(Json.readObject(lines.get(0)).get("layouts"));
    }

    @Test
    void aSunkShipIsDrawnWholeOnceTheAnswersProveItsCells() {
        assertThat(Run.of(folder, "A1 hit\nB1 hit\nC1 sunk Cruiser\n", "odds").ok())
                .contains(" 1  #  #  # ");
        assertThat(Run.of(folder, "B1 hit\nD1 hit\nC1 sunk Destroyer\n", "odds").ok())
                .contains("  X  #  X ");
    }

    @Test
    void aScanMayBeWrittenInAnyLanguage() {
        assertThat(Run.of(folder, "A1 B1 frei\nJ10 反応あり\n", "odds", "--rules", "arsenal")
                        .ok())
                .contains(" 1  .  . ", "Best shot: J10 (100%)");
    }

    @Test
    void aReviewHasAStepForEachUseOfAWeapon() {
        String typed = "sonar E5\nbomb A1\nresign\nreview\n2\nmistakes\nquit\nquit\nno\n";

        assertThat(Run.of(
                                folder,
                                typed,
                                "play",
                                "--rules",
                                "arsenal",
                                "--players",
                                "human,easy",
                                "--fleet",
                                "random",
                                "--seed",
                                1)
                        .ok())
                .contains("Sonar E5 was ", "1 mistake", "A mistake: Bomb A1 was worth about");
        assertThat(Run.of(folder, "", "review").ok())
                .containsPattern("\n +1  Player 1 +E5 +(clear|contact) +Sonar E5\n +2  Computer")
                .containsPattern("\n +3  Player 1 +A1 +\\d/4 +mistake · Bomb A1\n +4  Computer");
    }

    @Test
    void anImpossibleLogNamesItsFirstUntrueShot() {
        assertThat(Run.of(folder, "A1 hit\nE5 miss\nJ9 sunk Carrier\nB1 hit\n", "odds")
                        .refused())
                .contains("Shot 3, J9 sunk Carrier, cannot be true");
        assertThat(Run.of(folder, "A1 hit\nA1 miss\n", "odds").refused()).contains("line 2", "repeats");
        assertThat(Run.of(folder, "55 miss\nA1 miss\n", "odds").refused()).contains("line 1");
    }

    @Test
    void aSlowCountIsEstimatedAndSaysSo() {
        JsonNode odds =
                Run.of(folder, "", "odds", "--rules", "russian", "--json").json();

        assertThat(odds.get("exact").asBoolean()).isFalse();
        assertThat(odds.get("error").asDouble()).isBetween(0.001, 0.005);
        assertThat(odds.get("layouts").asDouble()).isCloseTo(1_855_545_978_831_780.0, withinPercentage(3));
    }

    @Test
    void aHintCostsNoTurnAndIsNotGivenAgainstAPerson() {
        assertThat(Run.of(folder, "hint\n", "play", "--fleet", "random").ok())
                .contains("21 21", "Try ")
                .doesNotContain("fired");
        assertThat(Run.of(folder, "hint\n", "solo", "--size", 4).ok()).contains("chance of a hit", "Try ");
        assertThat(Run.of(folder, "hint\n", "play", "--fleet", "random", "--players", "human,human")
                        .ok())
                .contains("no hints in a game between people");
        assertThat(Run.of(
                                folder,
                                "A1\nhint\n",
                                "play",
                                "--fleet",
                                "random",
                                "--players",
                                "human,hard,easy",
                                "--seas",
                                "shared",
                                "--anonymous-hits")
                        .ok())
                .contains("Try ");
    }

    @Test
    void aReviewFindsNoMistakeInTheExpertAndManyInARandomPlayer() {
        Path record = folder.resolve("game.jsonl");
        Run.of(folder, "", "play", "--players", "expert,easy", "--seed", 1, "--save", record)
                .ok();

        assertThat(Run.of(folder, "", "review", record).ok())
                .containsPattern("\\(expert\\): \\d+ shots, 0 mistakes")
                .containsPattern("\\(easy\\): \\d+ shots, [2-9]\\d mistakes")
                .contains("Luck: 17 hits made", "Costly: shot ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--rules solo-6 --players hard",
                "--rules race --players hard,easy",
                "--rules shapes --players hard,easy,medium",
                "--rules shapes --players hard,hard,hard --seas overlap",
                "--players hard,easy,easy --seas shared --anonymous-hits",
                "--rules salvo --players hard,easy"
            })
    void everyKindOfGameIsReviewed(String options) {
        Path record = folder.resolve("game.jsonl");
        Run.of(
                        folder,
                        "",
                        Stream.concat(
                                        Stream.of("play", "--seed", 2, "--save", record),
                                        Arrays.stream(options.split(" ")))
                                .toArray())
                .ok();

        assertThat(Run.of(folder, "", "review", record).ok())
                .contains("Skill: ")
                .doesNotContain("NaN");
    }
}
