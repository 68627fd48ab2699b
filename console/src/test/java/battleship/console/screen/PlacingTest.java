package battleship.console.screen;

import static battleship.console.screen.Script.game;
import static battleship.console.screen.Script.run;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Medium;
import battleship.console.draw.Palette;
import battleship.rules.Preset;
import org.junit.jupiter.api.Test;

class PlacingTest {
    private static long shipCells(String page) {
        return page.lines()
                .filter(line -> line.matches("\\s*\\d+ .*"))
                .flatMapToInt(String::chars)
                .filter(mark -> mark == '■')
                .count();
    }

    private static String lastPage(String... lines) {
        String printed = run(game(Preset.CLASSIC), Medium.TERMINAL, Palette.PLAIN, lines);
        return printed.substring(printed.lastIndexOf("\u001b[2J"));
    }

    @Test
    void aTypedShipAppearsAndTheNextIsAskedFor() {
        assertThat(run(game(Preset.CLASSIC), "A1 right"))
                .containsSubsequence("place your Carrier", " 1 ■ ■ ■ ■ ■ · ·", "place your Battleship");
    }

    @Test
    void aRefusalSaysWhyAndKeepsTheShipsAlreadyPlaced() {
        assertThat(run(game(Preset.CLASSIC), "A1 right", "C1 down", "A3 right"))
                .containsSubsequence(
                        "would overlap the Carrier at C1",
                        "place your Battleship",
                        " 1 ■ ■ ■ ■ ■",
                        " 3 ■ ■ ■ ■ ·",
                        "place your Cruiser");
    }

    @Test
    void undoTakesBackOneShip() {
        assertThat(run(game(Preset.CLASSIC), "undo", "A1 right", "UNDO"))
                .containsSubsequence("no ship to take back", "place your Battleship", "place your Carrier");
    }

    @Test
    void randomPlacesOnlyTheShipsThatAreLeft() {
        String printed = run(game(Preset.CLASSIC), "B1 right", "random", "", "random", "");

        assertThat(shipCells(printed.substring(printed.lastIndexOf("classic, 10×10"))))
                .isEqualTo(17);
        assertThat(printed.substring(printed.lastIndexOf("classic, 10×10"))).contains(" 1 · ■ ■ ■ ■ ■ ·");
    }

    @Test
    void leavingAGameOfTwoPeopleLeavesNoFleetOnTheScreen() {
        assertThat(shipCells(lastPage("A1 right", "quit"))).isZero();
    }

    @Test
    void aShapedShipIsShownHeadingEachWay() {
        assertThat(run(game(Preset.SHAPES))).contains("down", "right", "up", "left", "@ ■ ■");
    }
}
