package battleship.app.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.app.Run;
import battleship.formats.record.OwnersFiles;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoachCommandsTest {
    private static final String KEPT = "battleship-coach 1\n2026-12-25T12:00:00 keep A1E1,A2D2,A3C3,A4C4,J9J10\n";

    @TempDir
    Path data;

    @Test
    void aSeedsPuzzleIsPrintedAndPlayed() {
        JsonNode puzzle = Run.of(data, "", "puzzle", "--seed", 1, "--json").json();
        String best = puzzle.get("best").get(0).asText();

        assertThat(puzzle.get("log").get(0).asText()).matches("[A-J]\\d+ (miss|hit)");
        assertThat(puzzle.get("shots")
                        .valueStream()
                        .mapToDouble(JsonNode::asDouble)
                        .min())
                .hasValue(puzzle.get("shots").get(best).asDouble());
        assertThat(Run.of(data, "K11\n" + best + "\n\n", "puzzle", "--seed", 1, "--count", 1)
                        .ok())
                .contains(
                        "Layouts left: " + puzzle.get("layouts"),
                        "Right!",
                        "The layouts that were left",
                        "Solved: 1 of 1");
        assertThat(data.resolve("coach.txt")).doesNotExist();
        assertThat(Run.of(data, "", "puzzle", "--count", 0).refused()).contains("--count");
    }

    @Test
    void progressOutlastsTheProgramAndADamagedFileIsKept() throws IOException {
        Path file = data.resolve("coach.txt");
        String lesson = "lessons\n2\nC2\nC4\n\nC4\nB4\n\nE3\nE2\nE5\nE6\n";
        Files.writeString(file, KEPT + "2026-12-25T12:0");

        assertThat(Run.of(data, lesson, "coach").ok()).contains("is damaged at line 3", "Well done!", "31.5");
        assertThat(file).hasContent(KEPT + "2026-12-25T12:0");

        Run.of(data, "repair\n" + lesson, "coach").ok();
        assertThat(Run.of(data, "", "coach").ok()).contains("Finished: 1 of 7").doesNotContain("damaged");
        assertThat(OwnersFiles.isOpenToOthers(file)).isFalse();
        assertThat(data).isDirectoryContaining("glob:**/coach-damaged-*.txt");
    }

    @Test
    void aFavouriteIsPlacedWhereTheRulesAllowItAndItsGameIsRemembered() throws IOException {
        Files.writeString(data.resolve("coach.txt"), KEPT);

        assertThat(Run.of(data, "favourite\n", "play", "--rules", "no-touch").ok())
                .contains("No favourite fleet suits");
        assertThat(Run.of(data, "favourite\n\nE5\nresign\nyes\n", "play", "--players", "human,easy")
                        .ok())
                .contains("Favourite fleets: 1.");
        assertThat(Run.of(data, "7\n", "coach").ok()).contains("100% of your ships");
    }

    @Test
    void onlyAWholeClassicFleetIsTested() throws IOException {
        Path fleet = Files.writeString(data.resolve("fleet.txt"), "Carrier A1 down\n");

        assertThat(Run.of(data, "", "fleet", "--test", fleet).refused()).contains("Battleship");
        assertThat(Run.of(data, "", "fleet", "--test", fleet, "--rules", "salvo")
                        .refused())
                .contains("classic");
    }

    @Test
    @Tag("long")
    void aFleetIsTestedAgainstEveryLevel() throws IOException {
        Path fleet = Files.writeString(
                data.resolve("fleet.txt"),
                "Carrier A1 right\nBattleship G1 right\nCruiser A8 down\nSubmarine H10 right\nDestroyer J4 down\n");

        JsonNode test = Run.of(data, "", "fleet", "--test", fleet, "--json", "--seed", 1)
                .json();

        assertThat(test.get("shots").fieldNames())
                .toIterable()
                .containsExactly("easy", "medium", "hard", "expert", "master");
        assertThat(test.at("/shots/easy").asDouble()).isCloseTo(17 * 101 / 18.0, within(0.3));
        assertThat(test.at("/randomShots/hard").asDouble()).isCloseTo(44.24, within(0.5));
    }
}
