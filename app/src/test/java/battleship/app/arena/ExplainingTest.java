package battleship.app.arena;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Run;
import battleship.formats.json.Json;
import battleship.formats.record.GameRecord;
import battleship.rules.game.View;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the arena tells a bot's author. */
@Timeout(120)
class ExplainingTest {
    private static final String SMALL = "columns = 5\nrows = 3\n[[ship]]\nname = \"Long\"\nlength = 3\n";

    /** It reads the board like a page. */
    private static final String READER = """
            while read -r word rest; do case $word in
              hello) echo 'ready Mine';;
              opponent) echo "$rest" >> "$0.opponents";;
              game) set -- A1 B1 C1 D1 E1 A2 B2 C2 D2 E2 A3 B3 C3 D3 E3;;
              place) echo 'fleet Long A1 B1 C1';;
              shoot) echo "fire $1"; shift;;
              quit) exit;;
            esac; done
            """;

    @TempDir
    Path folder;

    private String newer;
    private String older;
    private Path rules;

    @BeforeEach
    void writeTheBots() throws IOException {
        newer = "sh " + Files.writeString(folder.resolve("new.sh"), READER);
        older = "sh " + Files.writeString(folder.resolve("old.sh"), READER);
        rules = Files.writeString(folder.resolve("small.toml"), SMALL);
    }

    private Run arena(Object... arguments) {
        return Run.of(
                folder,
                "",
                Stream.concat(Stream.of("arena", "--rules", rules, "--seed", 1, Bots.PATIENT), Arrays.stream(arguments))
                        .toArray());
    }

    private static List<JsonNode> lines(Path log) throws IOException {
        return Files.readAllLines(log).stream().<JsonNode>map(Json::readObject).toList();
    }

    private static String flat(String text) {
        return text.replaceAll("\\s+", " ");
    }

    @Test
    void namesakesAreToldApartEvenAtTablesThatTheyDoNotShare() throws IOException {
        Path records = folder.resolve("records");
        Path report = folder.resolve("report.html");
        Path log = folder.resolve("log.jsonl");

        String said = arena(
                        "duel",
                        "easy",
                        newer,
                        older,
                        "--games",
                        2,
                        "--threads",
                        1,
                        "--save",
                        records,
                        "--report",
                        report,
                        "--log",
                        log)
                .ok();

        assertThat(said).contains("Mine #2 = " + newer, "Mine #3 = " + older, "for its slowest answer");
        assertThat(report).content().contains("The fleet of Mine #3", older).doesNotContain("(seat");
        assertThat(lines(log))
                .map(line -> String.join(" v ", line.findValuesAsText("name")))
                .startsWith("easy v Mine #2", "Mine #2 v easy", "easy v Mine #3");
        assertThat(Run.of(folder, "", "replay", records.resolve("game-2.jsonl"), "--json")
                        .json()
                        .at("/players/0/name")
                        .asText())
                .isEqualTo("Mine #2");
        assertThat(arena("hunt", newer, older, "--games", 1, "--json").json().findValuesAsText("name"))
                .containsExactly("Mine #1", "Mine #2");
    }

    @Test
    void aHuntNamesTheCommonestMistakeAndTheCommandsThatReviewItsWorstGames() throws IOException {
        Path fleets =
                Files.writeString(folder.resolve("fleets.txt"), "Long A1 right\n\nLong C1 down\n\nLong B1 down\n");

        String said = arena("hunt", newer, "easy", "--fleets", fleets).ok();
        JsonNode review = Run.of(
                        folder, "", "review", said.replaceFirst("(?s).*?battleship review (\\S+).*", "$1"), "--json")
                .json();

        assertThat(flat(said))
                .contains("A review of 3 games", "Its commonest mistake is firing where no ship can be.")
                .containsPattern("Game 2, 13 shots: .* Game 3, 12 shots: .* Game 1, 3 shots: ")
                .containsOnlyOnce("worst games");
        assertThat(review.at("/players/0/name").asText()).isEqualTo("Mine");
        assertThat(review.get("shots")).hasSize(13);
        assertThat(Stream.of("cell", "result").map(review.at("/shots/2")::get).map(JsonNode::asText))
                .containsExactly("C1", "hit");
        assertThat(Stream.of(4, 5, 9)
                        .map(shot -> review.at("/shots/" + shot + "/kind").asText()))
                .containsOnly("impossible-cell");
    }

    @Test
    void aHuntsLogHasItsRecordsAndCanBeHuntedAgain() throws IOException {
        Path log = folder.resolve("log.jsonl");
        JsonNode first = arena("hunt", newer, "--games", 4, "--log", log, "--save", folder.resolve("records"), "--json")
                .json()
                .at("/bots/0");
        JsonNode again = arena("hunt", older, "--fleets", log, "--games", 8, "--json")
                .json()
                .at("/bots/0");

        assertThat(lines(log))
                .hasSize(4)
                .allSatisfy(line -> assertThat(GameRecord.read(
                                        Path.of(line.at("/bots/0/record").asText()))
                                .last()
                                .publicView()
                                .shots())
                        .hasSize(line.at("/bots/0/shots").asInt()));
        assertThat(first.at("/worstGames/0/shots").asInt())
                .isEqualTo(first.get("worstShots").asInt());
        assertThat(Path.of(first.at("/worstGames/0/record").asText())).exists();
        assertThat(again.get("meanShots")).isEqualTo(first.get("meanShots"));
        assertThat(Files.readAllLines(folder.resolve("old.sh.opponents")))
                .hasSize(8)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"salvo", "blind-salvo", "tabletop", "race", "arsenal"})
    void aSavedHuntHasTheTurnsThatWerePlayed(String preset) {
        JsonNode worst = Run.of(
                        folder, "", "arena", "hunt", "medium", "--rules", preset, "--games", 2, "--seed", 1, "--save",
                        folder, "--json")
                .json()
                .at("/bots/0/worstGames/0");

        View end = GameRecord.read(Path.of(worst.get("record").asText())).last().publicView();

        assertThat(end.ending()).isPresent();
        assertThat(end.turns().get(0).cells().size() == 5 || !preset.contains("salvo"))
                .isTrue();
        assertThat(preset.contains("salvo") ? end.shots() : end.turns())
                .hasSize(worst.get("shots").asInt());
    }

    @Test
    void whatFleetPrintsIsAFileOfFleetsAndABadOneIsNamed() throws IOException {
        Path fleets = folder.resolve("fleets");
        for (String format : List.of("--json", "--seed=1")) {
            Files.writeString(
                    fleets,
                    Run.of(folder, "", "fleet", "--rules", rules, "--count", 3, format)
                            .ok());
            assertThat(arena("hunt", "easy", "--fleets", fleets, "--json")
                            .json()
                            .at("/bots/0/games")
                            .asInt())
                    .isEqualTo(3);
        }
        Files.writeString(fleets, "Long A1 right\n\nLong E1 right\n");
        assertThat(arena("hunt", "easy", "--fleets", fleets).refused()).contains("fleets: Fleet 2: ", "off the board");
        Files.writeString(fleets, "");
        assertThat(arena("hunt", "easy", "--fleets", fleets).refused()).contains("fleets: There is no fleet");
        assertThat(arena("hunt", "easy", "--fleets", "no-such.txt").refused())
                .contains("a file of fleets", "no-such.txt");
    }

    @Test
    void aProgramStillHidesFleets() throws IOException {
        Path program = Files.writeString(folder.resolve("hider"), "#!/bin/sh\n" + READER);
        assertThat(program.toFile().setExecutable(true)).isTrue();

        assertThat(arena("hunt", newer, "--fleets", program, "--games", 2, "--json")
                        .json()
                        .at("/bots/0/meanShots")
                        .asDouble())
                .isEqualTo(3);
    }

    @Test
    void crashesThatAreAlikeShowOneTraceWithItsShot() throws IOException {
        Path bot = Files.writeString(folder.resolve("crash.py"), """
                import sys, random
                for line in sys.stdin:
                    if line.startswith("hello"): print("ready Mine", flush=True)
                    if line.startswith("shoot"): print("fire A1", flush=True)
                    if line.startswith("result"): {}[random.randrange(1000)]
                """);

        String told = arena("hunt", "python3 " + bot, "--games", 3).err();

        assertThat(told)
                .containsOnlyOnce("KeyError")
                .contains(
                        "crash.py\", line 5",
                        "its shot 2, after \"result A1 ",
                        "Mine forfeited 2 more games as in game 1.");
    }

    @Test
    void anUndecidedComparisonSaysHowFarItHasToGo() {
        Path report = folder.resolve("report.html");

        String said = arena("compare", "hard", "easy", "--games", 30, "--report", report)
                .ok();

        assertThat(flat(said))
                .containsPattern(
                        "Undecided after 30 games. The score is \\d+–\\d: hard won .* interval from .* That looks better")
                .containsPattern("about \\d+ more games, so allow --games \\d+");
        assertThat(report).content().doesNotContain("Elo", "Could be");
    }

    @Test
    void partnersWinAndArePlacedTogether() throws IOException {
        Path log = folder.resolve("log.jsonl");

        JsonNode results = arena(
                        "duel", "hard", "easy", "medium", "easy", "--teams", 2, "--games", 8, "--log", log, "--json")
                .json();

        assertThat(results.get("teams").asInt()).isEqualTo(2);
        assertThat(lines(log)).hasSize(8).allSatisfy(line -> {
            assertThat(String.join(" ", line.findValuesAsText("place"))).isIn("1.5 3.5 1.5 3.5", "3.5 1.5 3.5 1.5");
            assertThat(line.findValuesAsText("won")).filteredOn("true"::equals).hasSize(2);
        });
        assertThat(arena("duel", "easy", "easy", "easy", "--teams", 2, "--seats", 3)
                        .refused())
                .contains("teams");
    }
}
