package battleship.app.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Run;
import battleship.console.draw.Layout;
import battleship.formats.Shell;
import battleship.formats.json.Json;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ContestTest {
    @TempDir
    Path folder;

    private Path roster(String... lines) throws IOException {
        return Files.write(folder.resolve("class.txt"), List.of(lines));
    }

    private Run arena(String mode, Path roster, Object... more) {
        Stream<Object> usual = Stream.of("arena", mode, "--roster", roster, "--no-sandbox", "--seed", 1, Bots.PATIENT);
        return Run.of(folder, "", Stream.concat(usual, Arrays.stream(more)).toArray());
    }

    @Test
    void aBrokenEntrantIsSetAsideOnceAndTheRestAreRanked() throws IOException {
        Path records = folder.resolve("records");
        Path roster = roster(
                "Ada = easy",
                "Bo = " + Bots.script("echo boom >&2; exit 3"),
                "../Cy <i> = hard",
                "Di = no-such-program",
                "Ed = medium");

        Run run = arena("duel", roster, "--games", 40, "--save", records, "--report", folder.resolve("class.html"));
        JsonNode bots = Json.readObject(
                        arena("duel", roster, "--games", 40, "--json").out())
                .get("bots");

        assertThat(run.status()).isZero();
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("Bo is set aside: crash")
                                .contains("boom"),
                        line -> assertThat(line).startsWith("Di is set aside").contains("nor a command that runs"));
        assertThat(run.out())
                .containsPattern("1 +\\S+ +../Cy <i> .*\n2 +\\S+ +Ed .*\n3 +3 +Ada ")
                .contains("Set aside: Bo, Di.");
        assertThat(bots.findValuesAsText("name")).containsExactly("Ada", "Bo", "../Cy <i>", "Di", "Ed");
        assertThat(bots.findValuesAsText("rank")).containsExactly("3", "null", "1", "null", "2");
        assertThat(bots.findValuesAsText("games")).containsExactly("80", "0", "80", "0", "80");
        assertThat(records.toFile().list())
                .hasSize(120)
                .contains("game-001-Ada-v-_Cy_i_.jsonl", "game-042-Ed-v-Ada.jsonl");
        assertThat(folder.resolve("class.html"))
                .content(UTF_8)
                .contains(
                        "<article id='bot-3'>", "../Cy &lt;i&gt;", "Best game", "Worst game", "Where it hides", "boom")
                .doesNotContain("<i>", "NaN");
    }

    @Test
    void anEntrantThatFailsLaterIsMentionedOnceAndGainsNothingByIt() throws IOException {
        String scanner = "python3 -c 'import sys, itertools\nfor game in itertools.count():\n"
                + " cells = (c + str(r) for c in \"ABCDEFGHIJ\" for r in range(1, 11))\n for line in sys.stdin:\n"
                + "  if line[:3] == \"end\": break\n  if line[:5] == \"hello\": print(\"ready\", flush=True)\n"
                + "  if line[:5] == \"shoot\": print(\"fire\", next(cells) if game < 2 else \"A1\", flush=True)\n"
                + " else: break'";
        Path script = Files.writeString(folder.resolve("tires.sh"), scanner);

        Run run = arena(
                "hunt",
                roster("Tires = sh " + Shell.quote(script.toString()), "Sound = hard"),
                "--games",
                9,
                "--report",
                folder.resolve("class.html"));

        assertThat(run.err()).containsOnlyOnce("Tires forfeits").contains("--roster", "--no-sandbox", "--only 3");
        assertThat(run.out()).containsPattern("2 +2 +Tires .* 3\n");
        assertThat(folder.resolve("class.html"))
                .content(UTF_8)
                .contains("3 by illegal-move", "Game 3, and likewise 6, 9");
    }

    @Test
    void aHundredEqualsFitThePageAndAreNotToldApart() throws IOException {
        Path roster = roster(IntStream.range(0, 100)
                .mapToObj(number -> "田中の提出物 number " + number + " of the ninth year = medium")
                .toArray(String[]::new));

        String said = arena("hunt", roster, "--games", 30).ok();

        assertThat(said.lines()).allMatch(line -> Layout.width(line) <= 80);
        assertThat(said).contains("田中の提出物 number 9");
        assertThat(said.lines()
                        .filter(line -> line.contains(" ± ") && line.contains("田中"))
                        .map(line -> line.replaceFirst(".*(田中.*year).*", "$1")))
                .hasSize(100)
                .doesNotHaveDuplicates();
        assertThat(said)
                .as("Even the first could be far down, and the last far up")
                .containsPattern("\n  1 +1–(\\d\\d|100) ")
                .containsPattern("\n100 +[1-4]?\\d–100 ");
    }

    @Test
    void aCheckOfARosterHasALineForEachEntrant() throws IOException {
        Run run = arena("check", roster("Ada = " + Bots.PYTHON, "Bo = no-such-program", "Cy ="), "--rules", "solo-4");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("ok    Ada", "FAIL  Bo", "FAIL  Cy", "no command", "1 of 3");
    }

    @Test
    void tooFewEntrantsAndNothingToResumeAreNamed() throws IOException {
        assertThat(arena("duel", roster("Ada = easy", "Bo = false")).refused()).contains("Bo is set aside", "two bots");
        assertThat(arena("duel", roster("Ada = easy", "Bo = hard"), "--resume").refused())
                .contains("no unfinished run");
    }
}
