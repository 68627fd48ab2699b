package battleship.rules;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.ship;
import static battleship.rules.Pictures.why;
import static battleship.rules.game.Games.HARBOUR;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.game.Attribution;
import battleship.rules.game.Games;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.notation.CellNotation;
import battleship.rules.notation.ShipNotation;
import battleship.rules.placing.Dock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LettersTest {
    private static final Rules RUSSIAN = Preset.RUSSIAN.rules().with(Letters.of("АБВГДЕЖЗИК"));

    private static String whyNot(String letters) {
        return why(HARBOUR.with(Letters.of(letters)).checked());
    }

    @Test
    void cellsAreNamedInTheRulesLetters() {
        assertThat(RUSSIAN.cellNames().name(cell("J10"))).isEqualTo("К10");
        assertThat(RUSSIAN.with(Labels.ROW_LETTERS).cellNames().name(cell("A3")))
                .isEqualTo("В1");
        assertThat(RUSSIAN.cellNames().cell("В2")).contains(cell("C2"));
        assertThat(RUSSIAN.cellNames().cell("B2")).isEmpty();
        assertThat(RUSSIAN.cellNames().cell("")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"В5", "в5", "в 5", "5в", "В-05", "(в, 5)"})
    void theyAreReadAsPeopleTypeThem(String typed) {
        assertThat(CellNotation.of(RUSSIAN).cell(typed).value()).contains(cell("C5"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"A5", "B5", "E5", "K5", "b5", "Β5", "Й5"})
    void aLookAlikeIsNeverReadAsACell(String typed) {
        assertThat(why(CellNotation.of(RUSSIAN).cell(typed))).endsWith("Cells use the letters АБВГДЕЖЗИК.");
        assertThat(new ShipNotation(Dock.empty(RUSSIAN)).place(typed + " down").value())
                .isEmpty();
    }

    @Test
    void norIsTheDigitThatLooksLikeALetter() {
        assertThat(CellNotation.of(RUSSIAN).cell("35").value()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"б1 right", "Battleship д1 left", "Б1 В1 Г1 Д1"})
    void shipsArePlacedInThem(String typed) {
        assertThat(new ShipNotation(Dock.empty(RUSSIAN))
                        .place(typed)
                        .orElseThrow()
                        .placed()
                        .ships())
                .containsExactly(ship("Battleship", "B1 C1 D1 E1"));
    }

    @Test
    void anyScriptWillDo() {
        assertThat(CellNotation.of(HARBOUR.with(Letters.of("イロハニ")))
                        .cells("ハ２、イ1")
                        .value())
                .contains(cells("C2 A1"));
        assertThat(CellNotation.of(HARBOUR.with(Letters.of("α, β, γ, δ")))
                        .cell("γ2")
                        .value())
                .contains(cell("C2"));
        assertThat(CellNotation.of(HARBOUR.with(Letters.of("𐌰𐌱𐌲𐌳")))
                        .cell("𐌲2")
                        .value())
                .contains(cell("C2"));
    }

    @Test
    void anAlphabetThatCouldMisleadIsRefused() {
        assertThat(whyNot("АБВ")).contains("needs 4 letters, and there are 3");
        assertThat(whyNot("АБВа")).contains("The letter А comes twice");
        assertThat(whyNot("AБВГ")).contains("letters which look alike");
        assertThat(whyNot("ABC4")).contains("\"4\" is not a letter");
        assertThat(whyNot("")).contains("not 0");
        assertThat(why(HARBOUR.with(new Letters(List.of("A", "b", "C", "D"))).checked()))
                .contains("\"b\"");
    }

    @Test
    void aLargerChartNeedsMoreLetters() {
        assertThat(why(Setup.of(RUSSIAN, Games.players(2), Seas.OVERLAP, Attribution.NAMED)))
                .contains("needs 15 letters");
        assertThat(RUSSIAN.with(new Board(12, 10))
                        .with(Labels.ROW_LETTERS)
                        .checked()
                        .refusal())
                .isEmpty();
    }
}
