package battleship.app.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.app.Bots;
import battleship.app.Run;
import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ArenaTest {
    @TempDir
    Path folder;

    private Run arena(Object... arguments) {
        return Run.of(
                folder,
                "",
                Stream.concat(Stream.of("arena"), Arrays.stream(arguments)).toArray());
    }

    @Test
    void easyAveragesTheKnownAnswerAndHardBeatsIt() {
        JsonNode results = arena("hunt", "easy", "hard", "--games", 5000, "--seed", 1, "--json")
                .json();
        JsonNode easy = results.at("/bots/0");

        assertThat(easy.get("meanShots").asDouble())
                .isCloseTo(101 * 17 / 18.0, within(3 * easy.get("standardError").asDouble()));
        assertThat(easy.get("standardError").asDouble()).isBetween(0.06, 0.075);
        assertThat(results.at("/differences/0/shots").asDouble())
                .isCloseTo(
                        easy.get("meanShots").asDouble()
                                - results.at("/bots/1/meanShots").asDouble(),
                        within(1e-9));
        assertThat(results.at("/bots/1/meanShots").asDouble()).isLessThan(45);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hunt", "duel"})
    void aSeedGivesTheSameResultsOnAnyNumberOfThreads(String mode) {
        IntFunction<String> on = threads -> Bots.timeless(arena(
                        mode,
                        "easy",
                        "medium",
                        "hard",
                        "--games",
                        mode.equals("hunt") ? 250 : 20,
                        "--seed",
                        5,
                        "--threads",
                        threads,
                        "--json")
                .ok());

        assertThat(on.apply(1)).isEqualTo(on.apply(3));
    }

    @Test
    void otherPlacersHideOtherFleets() {
        ToDoubleFunction<String> against = placer -> arena("hunt", "hard", "--fleets", placer, "--seed", 2, "--json")
                .json()
                .at("/bots/0/meanShots")
                .asDouble();

        assertThat(against.applyAsDouble("edge-loving")).isGreaterThan(against.applyAsDouble("uniform") + 3);
        assertThat(against.applyAsDouble("never-touching")).isNotEqualTo(against.applyAsDouble("uniform"));
        assertThat(against.applyAsDouble(Bots.PYTHON)).isBetween(42.0, 47.0);
    }

    @Test
    void aDuelTakesTurnsToStartAndKeepsRecordsThatReplayOpens() {
        Path records = folder.resolve("records");

        assertThat(arena("duel", "hard", "easy", "--rules", "tabletop", "--games", 2, "--seed", 1, "--save", records)
                        .ok())
                .contains("100.0% (34.2–100.0)");
        arena("duel", "medium", "easy", "--games", 2, "--save", records).ok();

        JsonNode second = Run.of(folder, "", "replay", records.resolve("game-2.jsonl"), "--json")
                .json();
        assertThat(second.at("/players/1/name").asText()).isEqualTo("hard");
        assertThat(second.get("winner").asInt()).isEqualTo(1);
        assertThat(records.toFile().list()).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "echo oops >&2; exit 3@crash@status 3",
                        "sleep 30@time-out@200 ms. If it needs longer, raise --move-time",
                        "echo fire A1@illegal-move@already been fired on",
                "echo fire Z9@illegal-move@off the board", "echo fire A1 A2@illegal-move@1 shot, not 2",
                        "echo banana@nonsense@Notes go to standard error",
                "echo fire 55@nonsense@not a cell", "cat /dev/zero@flood@64 KiB",
                        "cat /dev/zero >&2@flood@standard error"
            })
    void aBotThatMisbehavesForfeitsAndTheRunGoesOn(String onMove, String cause, String detail) {
        Run run = arena(
                "hunt",
                Bots.script(onMove),
                "hard",
                "--games",
                2,
                "--move-time",
                cause.equals("time-out") ? 200 : 20_000,
                "--seed",
                7,
                "--json");
        JsonNode bots = Json.readObject(run.out()).get("bots");

        assertThat(run.status()).isZero();
        assertThat(bots.at("/0/forfeitsByCause/" + cause).asInt()).isEqualTo(2);
        assertThat(bots.at("/0/meanShots").isNull()).isTrue();
        assertThat(bots.at("/1/wins").asInt()).isEqualTo(2);
        assertThat(run.err()).contains("forfeits by " + cause, detail, "--seed 7", "--only 1");
    }

    @Test
    void aForfeitIsTheOpponentsWin() {
        Run run = arena("duel", "easy", Bots.script("echo fleet Carrier A1"), "--games", 4, "--json", "--save", folder);
        JsonNode bots = Json.readObject(run.out()).get("bots");

        assertThat(List.of(bots.at("/0/wins").asInt(), bots.at("/1/forfeits").asInt()))
                .containsExactly(4, 4);
        assertThat(run.err()).contains("shape of the Carrier");
        assertThat(Run.of(folder, "", "replay", folder.resolve("game-1.jsonl")).ok())
                .contains("forfeited");
    }

    @Test
    void aRestartedBotHasAnotherSeedAndTheSameRunGivesItAgain() {
        Supplier<List<String>> seeds = () -> arena(
                        "hunt", Bots.script("echo fire seed$BATTLESHIP_SEED"), "--games", 3, "--seed", 1, "--verbose")
                .err()
                .lines()
                .filter(line -> line.startsWith("Game"))
                .map(line -> line.replaceFirst("Game \\d", ""))
                .toList();

        assertThat(seeds.get()).hasSize(3).doesNotHaveDuplicates().isEqualTo(seeds.get());
    }

    @Test
    void oneGameCanBeRunAgainAlone() throws IOException {
        arena("duel", "hard", "medium", "easy", "--games", 5, "--seed", 3, "--save", folder.resolve("all"))
                .ok();
        arena("duel", "hard", "medium", "easy", "--games", 5, "--seed", 3, "--save", folder.resolve("one"), "--only", 8)
                .ok();

        assertThat(folder.resolve("one").toFile().list()).containsExactly("game-08.jsonl");
        assertThat(folder.resolve("one/game-08.jsonl"))
                .usingCharset(UTF_8)
                .hasContent(Files.readString(folder.resolve("all/game-08.jsonl")));
    }

    @Test
    void aBotsNameStaysTextInTheReport() {
        arena("hunt", Bots.script("exit"), "hard", "--games", 3, "--report", folder.resolve("report.html"));

        assertThat(folder.resolve("report.html"))
                .content(UTF_8)
                .contains("&lt;b&gt;Bad", "<svg")
                .doesNotContain("<b>", "http://", "https://", "NaN");
    }

    @Test
    void theStarterBotsAndALevelKeepTheProtocol() {
        Map.of(Bots.PYTHON, "shapes", Bots.compiledJava(folder), "salvo", "hard", "tabletop")
                .entrySet()
                .parallelStream()
                .forEach(each -> assertKeepsTheProtocol(each.getKey(), each.getValue()));
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(strings = {"salvo", "shapes", "tabletop"})
    void eachOfThemKeepsItUnderEachOfTheseRules(String rules) {
        List.of(Bots.PYTHON, Bots.compiledJava(folder), "hard").forEach(bot -> assertKeepsTheProtocol(bot, rules));
    }

    @Test
    void aCheckSaysWhichWeaponsABotUsed() {
        assertThat(arena("check", Bots.PYTHON, "--rules", "arsenal", Bots.PATIENT)
                        .ok())
                .contains("uses weapons legally: Air strike, Barrage, Bomb, Sonar, Torpedo")
                .doesNotContain("FAIL");
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void weaponsAreOptionalAtAnyTable(int seats) {
        assertThat(arena("check", Bots.compiledJava(folder), "--rules", "arsenal", "--seats", seats, Bots.PATIENT)
                        .ok())
                .contains("leaves its weapons unused");
        for (String armed : List.of(Bots.PYTHON, "hard")) {
            assertThat(arena("check", armed, "--rules", "arsenal", "--seats", seats, Bots.PATIENT)
                            .ok())
                    .contains("uses weapons legally");
        }
    }

    private void assertKeepsTheProtocol(String bot, String rules) {
        assertThat(arena("check", bot, "--rules", rules, Bots.PATIENT).ok())
                .contains("keeps the protocol")
                .doesNotContain("FAIL");
    }

    @Test
    void optionsMayStandBeforeTheModeWhichTakesOnlyItsOwn() {
        assertThat(Bots.timeless(arena("--json", "--fleets", "edge-loving", "--seed=1", "--games", 3, "HUNT", "easy")
                        .ok()))
                .isEqualTo(Bots.timeless(
                        arena("hunt", "easy", "--json", "--fleets", "edge-loving", "--seed=1", "--games", 3)
                                .ok()));
        assertThat(arena("duel", "easy", "easy", "--fleets", "uniform").refused())
                .contains("--fleets", "arena duel --help");
        assertThat(arena("hnut", "easy").refused()).contains("hunt");
        assertThat(arena("--games").refused()).contains("--games");
        assertThat(arena("--help").ok()).contains("hunt", "duel", "check", "compare", "exploit");
    }

    @Test
    void aCheckNamesTheLineThatWasAnsweredWrongly() {
        Run run = arena(
                "check",
                "while read -r word rest; do case $word in hello) echo ready X;; board) echo thanks;; esac; done",
                "--verbose");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("ok    answers hello", "FAIL", "thanks", "FAIL  exits on quit");
        assertThat(run.err()).contains("> hello 1", "< ready X");
    }

    @Test
    void badArgumentsAreNamed() {
        assertThat(arena("hunt", "hrad").refused()).contains("neither a level", "hard");
        assertThat(arena("duel", "hard").refused()).contains("two bots");
        assertThat(arena("duel", "hard", "easy", "--rules", "solo-4").refused()).contains("owned by nobody");
        assertThat(arena("hunt", "hard", "--games", 0).refused()).contains("--games");
        assertThat(arena("hunt", "hard", "--report", folder.resolve("no/such.html"))
                        .refused())
                .contains("cannot be written");
    }
}
