package battleship.rules.notation;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.why;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Preset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellNotationTest {
    private static final CellNotation CLASSIC = CellNotation.of(Preset.CLASSIC.rules());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A10", "a10", " a 10 ", "A,10", "a-10", "10a", "10, A", "(A;10)", "Ａ１０", "ａ　１０", "a١٠", "A010", "a10.",
                "a_10", "A–10", "a、10"
            })
    void aCellIsReadHoweverItIsTyped(String typed) {
        assertThat(CLASSIC.cell(typed).value()).contains(cell("A10"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a", "1", "", " ", "A 1 0", "1 0 A", "AA1", "A1A", "A1.5", "A1²", "В1", "A1 B2", "A+1", "A1🚢", "A100",
                "K1", "A0"
            })
    void oneCellIsNeverReadAsAnother(String typed) {
        assertThat(CLASSIC.cell(typed).value()).isEmpty();
    }

    @Test
    void theMessageNamesTheCause() {
        assertThat(why(CLASSIC.cell("a")))
                .isEqualTo("\"A\" is not a cell. A cell is a letter and a number, from A1 to J10.");
        assertThat(why(CLASSIC.cell(""))).startsWith("No cell was given.");
        assertThat(why(CLASSIC.cell("k1"))).isEqualTo("K1 is off the board, which runs from A1 to J10.");
        assertThat(why(CLASSIC.cell("A1 B2"))).contains("one cell");
        assertThat(why(CLASSIC.cell("В1"))).contains("Latin");
        assertThat(why(CLASSIC.cell("A" + "9".repeat(60_000))))
                .contains("off the board")
                .hasSizeLessThan(120);
    }

    @Test
    void aVolleyIsSeveralCells() {
        assertThat(CLASSIC.cells("a1,b 2 3c; D4e5").value()).contains(cells("A1 B2 C3 D4 E5"));
    }

    @Test
    void theSoloBoardCountsColumnsFromZero() {
        CellNotation solo = CellNotation.of(Preset.SOLO_4.rules());

        assertThat(solo.cell("b00").value()).contains(new Cell(0, 1));
        assertThat(why(solo.cell("A4"))).contains("A0 to D3");
    }
}
