package battleship.app.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.app.Bots;
import battleship.app.Run;
import battleship.formats.json.Json;
import battleship.formats.record.GameRecord;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class LargerTablesTest {
    @TempDir
    Path folder;

    private Run duel(String options, String... bots) {
        return Run.of(
                folder,
                "",
                Stream.of(List.of("arena", "duel", Bots.PATIENT), List.of(bots), List.of(options.split(" ")))
                        .flatMap(List::stream)
                        .toArray());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--seats 3",
                "--seats 3 --seas shared --rules salvo",
                "--seats 3 --seas overlap --anonymous-hits --rules no-touch",
                "--seats 3 --rules race",
                "--seats 3 --rules brazilian"
            })
    void theScriptStartersPlayEverySea(String table) {
        Bots.assumeInstalled("node");
        JsonNode bots = duel(table + " --games 3 --seed 1 --json", Bots.PYTHON, Bots.JAVASCRIPT, "hard")
                .json()
                .get("bots");

        assertThat(bots.findValuesAsText("forfeits")).containsExactly("0", "0", "0");
        assertThat(bots.valueStream()
                        .mapToDouble(bot -> bot.get("meanPlace").asDouble())
                        .sum())
                .isCloseTo(1 + 2 + 3, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "race"})
    void aTableIsRankedByPlacing(String rules) {
        assertThat(duel("--seats 3 --games 24 --seed 1 --rules " + rules, "easy", "easy", "hard")
                        .ok())
                .containsPattern("Mean place .*\n1 +1 +hard +1\\.\\d\\d ± ");
    }

    @Test
    void everyStarterPlaysTheSameGamesForTheSameSeed() {
        Bots.assumeInstalled("node");
        Function<String, JsonNode> run = seed -> {
            Path records = folder.resolve("records");
            return duel(
                            "--seats 3 --seas overlap --games 1 --json --save " + records + " --seed " + seed,
                            Bots.PYTHON,
                            Bots.JAVASCRIPT,
                            Bots.JAVA)
                    .json();
        };

        assertThat(run.apply("1").findValuesAsText("forfeits")).containsOnly("0");
        run.apply("1");

        // The same record is not saved twice.
        assertThat(folder.resolve("records").toFile().list()).containsExactly("game-1.jsonl");
    }

    @Test
    void eachBotTakesEachSeatAndMeetsEveryNeighbour() {
        duel("--seats 3 --games 18 --seed 2 --save " + folder, "easy", "medium", "hard")
                .ok();

        List<List<String>> orders = Arrays.stream(folder.toFile().listFiles())
                .map(file -> GameRecord.read(file.toPath()).last().setup().players().stream()
                        .map(player -> player.name().orElseThrow())
                        .toList())
                .toList();

        assertThat(Set.copyOf(orders)).hasSize(6);
        for (int seat = 0; seat < 3; seat++) {
            int at = seat;
            assertThat(orders).filteredOn(order -> order.get(at).equals("hard")).hasSize(6);
        }
    }

    @Test
    void eightSeatsGiveTheSameResultsOnAnyNumberOfThreads() {
        String[] bots = Collections.nCopies(9, "medium").toArray(String[]::new);
        IntFunction<String> on = threads ->
                Bots.timeless(duel("--seats 8 --seas overlap --games 1 --seed 3 --json --threads " + threads, bots)
                        .ok());

        assertThat(on.apply(1)).isEqualTo(on.apply(3));
    }

    @ParameterizedTest
    @CsvSource({"echo fire A1, is not a seat", "echo fire 0 A1, illegal-move"})
    void aBotThatAimsBadlyComesLast(String onTurn, String cause) {
        Run run = duel("--seats 3 --games 1 --json", Bots.shooter(onTurn), "easy", "medium");

        assertThat(run.err()).contains(cause);
        assertThat(Json.readObject(run.out()).at("/bots/0/meanPlace").asDouble())
                .isEqualTo(3);
    }

    @Test
    void aBotOfProtocolOnePlaysWhereItDidAndIsToldWhereItCannot() {
        String strict = "read -r line; [ \"$line\" = 'hello 1' ] && echo ready Strict";

        assertThat(duel("--seas shared --games 2 --json", Bots.RELEASED, "easy")
                        .json()
                        .at("/bots/0/forfeits")
                        .asInt())
                .isZero();
        assertThat(duel("--rules race", Bots.RELEASED, "easy").refused()).contains("Python starter speaks protocol 1");
        assertThat(duel("--seats 3", strict, "easy", "easy").refused()).contains("Strict speaks protocol 1", "hello 2");
    }

    @Test
    void aTableThatTheRulesForbidIsNamed() {
        assertThat(duel("--seats 9", "easy", "easy").refused()).contains("2 to 8");
        assertThat(duel("--seats 3", "easy", "easy").refused()).contains("3 seats");
        assertThat(duel("--anonymous-hits", "easy", "easy").refused()).containsIgnoringCase("anonymous");
    }

    @Test
    void aComparisonStopsOnceItsAnswerIsClear() {
        Function<List<String>, JsonNode> compare = arguments -> Run.of(
                        folder,
                        "",
                        Stream.concat(Stream.of("arena", "compare", "--seed", "1", "--json"), arguments.stream())
                                .toArray())
                .json()
                .get("test");

        JsonNode better = compare.apply(List.of("hard", "easy"));

        // Each win is worth ln(2 × 0.5288) of the ln 19 that it takes.
        assertThat(List.of(better.get("verdict").asText(), better.get("games").asText()))
                .containsExactly("better", "53");
        assertThat(compare.apply(List.of("medium", "hard")).get("verdict").asText())
                .isEqualTo("not-better");
        assertThat(compare.apply(List.of("hard", "hard", "--games", "10"))
                        .get("verdict")
                        .asText())
                .isEqualTo("undecided");
    }

    private Path rulesFile(String keys) throws IOException {
        return Files.writeString(folder.resolve("rules.toml"), keys.replace(';', '\n'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        turn = "salvo"; answers = "totals"; named = "every-hit"; letters = "АБВГДЕЖЗИК" | --seats 2
        turn = "salvo"; answers = "totals"; shots = 2; named = "never"                  | --seats 3 --seas shared --anonymous-hits
        touching = "corners"; bends = true; named = "never"                             | --seats 2
        turn = "salvo"; [[ship]]; name = "Big Tug"; length = 3; shots = 3; count = 2    | --seats 3
        """)
    void botsPlayTheRulesOfOtherTables(String keys, String table) throws IOException {
        JsonNode results = duel(
                        table + " --games 2 --seed 1 --json --rules " + rulesFile(keys), Bots.PYTHON, "hard", "easy")
                .json();

        assertThat(results.findValuesAsText("forfeits")).containsOnly("0");
    }
}
