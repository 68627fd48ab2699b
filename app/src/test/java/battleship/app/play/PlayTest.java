package battleship.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Main;
import battleship.app.Run;
import battleship.console.draw.Medium;
import battleship.rules.Preset;
import battleship.terminal.Io;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayTest {
    @TempDir
    Path folder;

    private Run run(String typed, Object... arguments) {
        return Run.of(folder.resolve("data"), typed, arguments);
    }

    @Test
    void theMenuLeadsToAWholeGameAgainstTheComputer() {
        assertThat(run("1\n\neasy\nrandom\n" + Run.everyCell(Preset.CLASSIC)).ok())
                .contains("Computer (easy)", " wins!", "Rematch?");
    }

    @Test
    void computersNeedNoInputAndASeedRepeatsTheirGame() {
        String game = run("", "play", "--players", "hard,medium", "--seed", 1).ok();

        assertThat(game)
                .contains(" wins!")
                .doesNotContain("Rematch?")
                .isEqualTo(
                        run("", "play", "--players", "hard,medium", "--seed", 1).ok())
                .isNotEqualTo(
                        run("", "play", "--players", "hard,medium", "--seed", 2).ok());
    }

    @Test
    void withAFleetNothingIsAskedBeforeTheFirstShot() throws IOException {
        Path fleet = Files.writeString(
                folder.resolve("fleet"),
                "Carrier A1 down\nBattleship B1 down\nCruiser C1 down\nSubmarine D1 down\nDestroyer J9 J10");

        assertThat(run("E5\n", "play", "--fleet", fleet).ok())
                .contains(" 1 ■ ■ ■ ■ ·", "Player 1 fired at Computer (hard): E5");
        assertThat(run("E5\n", "play", "--players", "human,human", "--fleet", fleet)
                        .ok())
                .doesNotContain("■ ■")
                .contains("fired at Player 2: E5");
        assertThat(run("", "play", "--players", "hard,hard", "--fleet", fleet).refused())
                .contains("a person");
    }

    @Test
    void aFleetFileFollowsItsOwnerToOtherWatersInARematch() throws IOException {
        Path fleet = Files.writeString(folder.resolve("fleet"), "L A1 down\nI D1 right\nDot J10\nDot E5");

        assertThat(run("resign\nyes\n", "play", "--rules", "shapes", "--seas", "overlap", "--fleet", fleet)
                        .ok())
                .containsSubsequence("Rematch?", "Player 1, fire");
    }

    @Test
    void anEnormousLineCostsNothing() {
        assertThat(run("A1" + " ".repeat(200_000) + "\nA1\nresign\n", "play", "--fleet", "random")
                        .ok())
                .containsSubsequence("64 KiB", "Player 1: 1 shot,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            play --rules clasic                    | Did you mean "classic"?
            play --players human                   | 2 to 8 players
            play --players human,brutal            | easy, medium, hard
            play --seas deep                       | --seas
            play --anonymous-hits                  | shared or overlapping
            play --rules race --seas shared        | owned by nobody
            play --fleet nowhere                   | No such file
            play --resume                          | no unfinished game
            play --resume --rules salvo            | keeps its own rules
            play --seed x                          | --seed
            solo --size 7                          | 4, 5 or 6
            fleet --count 0                        | at least 1
            replay                                 | FILE
            paly                                   | Did you mean "play"?
            """)
    void badArgumentsExitWithTwoAndTheCause(String arguments, String cause) {
        assertThat(run("", (Object[]) arguments.split(" ")).refused()).contains(cause);
    }

    @Test
    void aFleetThatCannotBePlacedIsRefusedBeforeAnythingIsSaved() throws IOException {
        Path rules = Files.writeString(
                folder.resolve("dots.toml"), "touching = false\n[[ship]]\nname = 'Dot'\nlength = 1\ncount = 26");

        assertThat(run("", "play", "--rules", rules, "--players", "human,human").refused())
                .contains("cannot fit");
        assertThat(run("", "fleet", "--rules", rules).refused()).contains("cannot fit");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void printedRulesAndFleetsCanBePlayed() throws IOException {
        Path rules = Files.writeString(
                folder.resolve("mine.toml"), run("", "rules", "shapes").ok());
        Path fleet = Files.writeString(
                folder.resolve("fleet"),
                run("", "fleet", "--rules", rules).ok().lines().skip(11).collect(joining("\n")));

        assertThat(run("", "rules").ok().lines())
                .hasSize(14)
                .contains("brazilian    15×15  Brazil's game: fifteen ships, five of them seaplanes.");
        assertThat(run("", "play", "--rules", rules, "--fleet", fleet).ok()).contains("shapes, 10×10, no touching");
        assertThat(run("", "fleet", "--json", "--count", 3).ok().lines())
                .hasSize(3)
                .allMatch(line -> line.startsWith("{\"ships\":[{\"name\":\"Carrier\",\"cells\":[\""));
    }

    @Test
    void atATerminalOnlyAYesShowsTheNextPlayersFleet() {
        assertThat(atOneKeyboard("E5\n\n\nE5\n")).contains("Bo, type yes").doesNotContain("Bo, fire");
        assertThat(atOneKeyboard("E5\n\nyes\n")).contains("Bo, fire");
    }

    private String atOneKeyboard(String typed) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(said, true, UTF_8);
        Io io = new Io(new ByteArrayInputStream(typed.getBytes(UTF_8)), out, out, Medium.DUMB_TERMINAL, folder);
        Main.run(io, "play", "--players", "human:Ada,human:Bo", "--fleet", "random", "--language", "en");
        return said.toString(UTF_8);
    }
}
