package battleship.console.screen;

import static battleship.console.screen.Script.HOST;
import static battleship.console.screen.Script.run;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Medium;
import battleship.console.draw.Palette;
import battleship.console.solo.Debug;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoloTest {
    private static Screen solo() {
        return Screens.solo(HOST, Debug.OFF);
    }

    @Test
    void itOpensWithTheGreeting() {
        assertThat(run(solo())).startsWith("Welcome to Battleship 🚢\nchoose a Board Size\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4", "4x4", " 4 X 4 ", "4×4", "４"})
    void aSizeIsReadHoweverItIsTyped(String size) {
        assertThat(run(solo(), size)).contains("│   │ 0 │ 1 │ 2 │ 3 │\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "7", "", "4x5", "44", "big"})
    void aBadSizeIsAskedForAgain(String size) {
        assertThat(run(solo(), size, "4"))
                .containsSubsequence("Sorry but that is not a valid input\n", "4, 5 or 6", "Make a guess");
    }

    @Test
    void aTurnIsTheBoardAndThePrompt() {
        assertThat(run(solo(), "4", "A1", "C1", "B2")).contains("""
                ┌───┬───┬────┬────┬───┐
                │   │ 0 │ 1  │ 2  │ 3 │
                ├───┼───┼────┼────┼───┤
                │ A │ - │ 🔵 │ -  │ - │
                │ B │ - │ -  │ ❗ │ - │
                │ C │ - │ 🟠 │ -  │ - │
                │ D │ - │ -  │ -  │ - │
                └───┴───┴────┴────┴───┘
                Make a guess eg.. A1, B2, etc...
                """);
    }

    @Test
    void theReasonForARefusalSurvivesTheClearing() {
        String printed = run(solo(), Medium.TERMINAL, Palette.PLAIN, "4", "A1", "a1");

        assertThat(printed.substring(printed.lastIndexOf("\u001b[2J")))
                .containsSubsequence(
                        "└", "Sorry but that is not a valid input\nA1 has already been fired on.\n", "Make a guess");
    }

    @Test
    void theLastHitBringsTheFinalBoardAndTheBanner() throws IOException {
        String banner = Files.readString(Path.of("src/test/resources/you-win.txt"));

        assertThat(run(solo(), "4", "A0", "A1", "A2", "C0", "C1", "D3")).endsWith("─┘\n" + banner);
    }

    @Test
    void onlyDebugOrResigningShowsTheShips() {
        assertThat(run(solo(), "4")).doesNotContain("🔵");
        assertThat(run(Screens.solo(HOST, Debug.ON), "4")).contains("│ A │ 🔵 │ 🔵 │ 🔵 │ - │");
        assertThat(run(solo(), "4", "resign"))
                .contains("│ A │ 🔵 │ 🔵 │ 🔵 │ - │")
                .doesNotContain("========");
    }
}
