package battleship.dojo.solo;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    private static List<Grid> read(String screen) {
        return Grid.allIn(List.of(screen.split("/")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  0 1 2/A - 🟠 -/B - - ❗/C 🔵 - -",
                " 012/A-🟠-/B--❗/C🔵--",
                "  0, 1, 2/A: ['-', '🟠', '-']/B: ['-', '-', '❗']/C: ['🔵', '-', '-']",
                "   0  1  2/A [-][🟠][-]/B [-][-][❗️]/C [🔵][-][-]",
                " |0|1|2/A|-|🟠|-/B|-|-|❗/C|🔵|-|-",
                "    0 1 2/A | - 🟠 - |/B | - - ❗ |/C | 🔵 - - |",
                "    0 1 2/A | - 🟠 - | A/B | - - ❗ | B/C | 🔵 - - | C",
                "|  | 0 | 1 | 2 |/+--+--+/| A | - | 🟠 | - |/+--+--+/| B | - | - | ❗ |/+--+--+/| C | 🔵 | - | - |",
                "│ (index) │ 0 │ 1 │ 2 │/├──┼──┤/│ A │ '-' │ '🟠' │ '-' │/│ B │ '-' │ '-' │ '❗' │/│ C │ '🔵' │ '-' │ '-' │"
            })
    void anyFrameWillDo(String screen) {
        assertThat(read("Guesses: 3/" + screen + "/A miss!"))
                .containsExactly(new Grid(
                        "ABC",
                        "012",
                        List.of(List.of("-", "🟠", "-"), List.of("-", "-", "❗"), List.of("🔵", "-", "-"))));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1) 4x4/2) 5x5/3) 6x6",
                "1. 4 x 4/2. 5 x 5/3. 6 x 6",
                "a) Small/b) Medium/c) Large",
                "1. Pick a size/2. Make a guess/3. Sink the ships"
            })
    void aListIsNoBoard(String screen) {
        assertThat(read(screen)).isEmpty();
    }

    @Test
    void aShipMayHaveMadeOneRowOfConsoleTableLonger() {
        Grid grid = read("│ (index) │ 0 │ 1 │ 2 │ 3 │/│ A │ '-' │ '-' │ '-' │   │/│ B │ '-' │ '-' │ '-' │ '-' │"
                        + "/│ C │ '-' │ '-' │ '-' │   │")
                .get(0);

        assertThat(grid.hasSize(3)).isTrue();
        assertThat(grid.isRagged()).isTrue();
    }

    @Test
    void wrongLabelsAreNamed() {
        assertThat(read("(index) 0 1 2/0 - - -/1 - - -/2 - - -").get(0).faultInLabels())
                .contains("The rows are labelled from 0, and should be from A.");
        assertThat(read("A - - -/B - - -/C - - -").get(0).faultInLabels())
                .contains("The columns have no numbers above them.");
    }
}
