package battleship.app.dojo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Launcher;
import battleship.app.Run;
import battleship.formats.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real games in real terminals. ExaminerTest has the usual bugs. A few games cannot settle the point on randomness. */
@Timeout(600)
class SoloAssignmentTest {
    private static final Path STUDENTS = Launcher.CHECKOUT.resolve("app/src/test/resources/students");
    private static final Path BANNER = Launcher.CHECKOUT.resolve("console/src/test/resources/you-win.txt");

    @TempDir
    Path folder;

    @Test
    void aClassGetsOneTableAndNobodyGetsOutOfTheSandbox() throws IOException {
        Bots.assumeInstalled("bwrap");
        Bots.assumeInstalled("python3");
        submit("ada", "input.py");
        Path spy = Files.createDirectories(folder.resolve("class/=bo"));
        Files.writeString(spy.resolve("run"), "touch ../was-here was-here; test -e ../ada && exit 4; exit 3");
        Files.writeString(folder.resolve("class/cy.zip"), "");
        Path csv = folder.resolve("marks.csv");

        Run run = test("--roster", folder.resolve("class"), "--games", 3, "--csv", csv);

        assertThat(run.out())
                .containsPattern("\nada +(ok +){5}\\S+ +ok +ok ")
                .containsPattern("\n=bo +FAIL +(\\? +){7}0/8")
                .contains("crashed with status 3", "Not run: It has no game to start");
        assertThat(run.status()).isEqualTo(1);
        assertThat(csv).content(UTF_8).contains("\n\"'=bo\",failed,untested,", "\n\"ada\",passed,passed,");
        assertThat(folder.resolve("class")).isDirectoryNotContaining("glob:**was-here");
        assertThat(spy).isDirectoryNotContaining("glob:**was-here");
    }

    @Test
    void aListIsPickedFromWithArrowKeys() throws IOException {
        Bots.assumeInstalled("node");
        Path ada = submit("ada", "arrows.mjs", "ships.mjs");

        Run run = test("--games", 1, "cd " + Shell.quote(ada.toString()) + " && node arrows.mjs");

        assertThat(run.out()).contains("passed    It offers", "passed    Bad input", "passed    The last hit");
        assertThat(run.out()).doesNotContain("FAILED");
    }

    @Tag("long")
    @Test
    void gamesInEveryStylePassEveryPointInTheSandbox() throws Exception {
        Stream.of("bwrap", "python3", "npm").forEach(Bots::assumeInstalled);
        submit("ada", "input.py");
        submit("bo/unpacked", "Scanned.java");
        Files.writeString(submit("cy", "sync.mjs", "ships.mjs").resolve("package.json"), """
                {"scripts": {"start-game": "node sync.mjs"}}""");
        Files.writeString(submit("dee", "arrows.mjs", "ships.mjs").resolve("package.json"), """
                {"scripts": {"start-game": "true && node arrows.mjs"}}""");
        Process npm = new ProcessBuilder("npm", "install", "--silent", "--prefix", ".", "readline-sync@1.4.10")
                .directory(folder.resolve("class").toFile())
                .start();
        assertThat(npm.waitFor()).isZero();

        assertThat(test("--roster", folder.resolve("class"), "--games", 48).out())
                .endsWith("\n4 of 4 passed every point.\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            yes                 | At the start it wrote without end
            sleep 60            | At the start it wrote nothing for 1 s
            echo Hello          | It does not say "Welcome to Battleship 🚢"
            echo 'A Error: b' && exit 3 | At the start it crashed with status 3 (A Error: b)
            """)
    void aProgramThatIsNoGameFailsWithItsReason(String command, String reason) {
        Run run = test("--timeout", 1, command);

        assertThat(run.out()).contains(reason, "0 of 8 points passed").hasSizeLessThan(4_000);
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void badArgumentsAreRefusedBeforeAnythingRuns() {
        assertThat(test("no-such-program").refused()).contains("is not a command that runs");
        assertThat(test("cat", "--step", 1).refused()).contains("no steps");
        assertThat(test("cat", "--games", 0).refused()).contains("--games");
        assertThat(test("cat", "--csv", "a.csv").refused()).contains("for a --roster");
        assertThat(test("cat", "--roster", folder).refused()).contains("not both");
        assertThat(test("--roster", folder).refused()).contains("no submissions");
        assertThat(test("--roster", folder.resolve("gone")).refused()).contains("not a folder");
        assertThat(test("--roster", folder, "--csv", folder.resolve("gone/a.csv"))
                        .refused())
                .contains("The file cannot be written there.");
    }

    @Test
    void aBoardIsPrintedAsTheBriefShowsIt() throws IOException {
        Run.of(folder, "", "dojo", "start", folder, "--kata", "solo").ok();
        Path board = folder.resolve("board.json");

        assertThat(folder.resolve("README.md"))
                .content(UTF_8)
                .contains(
                        Run.of(folder, "", "solo", "--print", board).ok(),
                        Files.readString(BANNER),
                        "npm run start-game");
        assertThat(Run.of(folder, "", "solo", "--print", board, "--debug").ok())
                .contains("│ A │ 🔵 │ 🟠 │ 🟠 │\n│ B │ 🔵 │ -  │ ❗ │");
        assertThat(Run.of(folder, "", "solo", "--print", board, "--size", 4).refused())
                .contains("neither --size");
    }

    @Test
    void aBoardMayBePastedFromJavaScript() throws IOException {
        assertThat(print("[\n[{ type: 'small', id: 1, hit: true }, // A\n],\n]").ok())
                .contains("│ A │ 🟠 │");
    }

    /** Here @ stands for a good cell, and / for a new line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                       | Line 1: A board is one list of rows
            []                                       | Line 1: A board is one list of rows
            [[]]                                     | Line 1: A board is one list of rows
            [@]                                      | Line 1: A board is one list of rows
            [[@],/[null]]                            | Line 2: A board is one list of rows
            [[@]]/[[@]]                              | Line 2: A board is one list of rows
            [[@,/@                                   | Line 2: This is not valid JSON
            [[@]/[@]]                                | Line 2: This is not valid JSON, near character
            [[{"hit":true,"hit":false}]]             | Line 1: This is not valid JSON
            [[@,@],/[@]]                             | Line 2: Row B has length 1, but the first row has length 2
            [[@,@],/[@,{"type":"larg","hit":true}]]  | Line 2: Cell B1: type is
            [[{"hit":true}]]                         | Cell A0: type is missing
            [[{"type":"small"}]]                     | Cell A0: hit is missing
            [[{"type":"small","hit":"yes"}]]         | Cell A0: hit must be
            [[{"type":"small","id":1.5,"hit":true}]] | Cell A0: id must be
            [[{"type":"small","hits":true}]]         | Cell A0: Unknown key "hits"
            [[@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@,@]] | 26
            """)
    void aBadBoardIsToldWhereItIsWrong(String json, String fault) throws IOException {
        assertThat(print(json.replace("/", "\n").replace("@", "{\"type\":\"empty\",\"hit\":false}"))
                        .refused())
                .contains("board.json")
                .containsIgnoringCase(fault);
    }

    private Run print(String json) throws IOException {
        return Run.of(folder, "", "solo", "--print", Files.writeString(folder.resolve("board.json"), json));
    }

    private Run test(Object... arguments) {
        return Run.of(
                folder,
                "",
                Stream.concat(Stream.of("dojo", "test", "--kata", "solo"), Stream.of(arguments))
                        .toArray());
    }

    private Path submit(String student, String... files) throws IOException {
        Path own = Files.createDirectories(folder.resolve("class").resolve(student));
        Files.copy(BANNER, own.resolve("you-win.txt"));
        for (String file : files) {
            Files.copy(STUDENTS.resolve(file), own.resolve(file));
        }
        return own;
    }
}
