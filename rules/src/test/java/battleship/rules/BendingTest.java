package battleship.rules;

import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.ship;
import static battleship.rules.Pictures.why;
import static battleship.rules.game.Games.HARBOUR;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.notation.ShipNotation;
import battleship.rules.placing.Dock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BendingTest {
    private static final Dock POLISH = Dock.empty(Preset.POLISH.rules());

    private static ShipType bending(int length) {
        return new ShipType("Eel", Shape.straight(length).orElseThrow()).with(Bending.BENDS);
    }

    private static Verdict<List<Cell>> placed(String typed) {
        return new ShipNotation(POLISH)
                .place(typed)
                .map(dock -> dock.placed().ships().get(0).cells());
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "3, 6", "4, 19", "5, 63", "6, 216"})
    void aShipTakesEveryShapeOfItsSize(int length, int fixedPolyominoes) {
        assertThat(bending(length).outlines()).doesNotHaveDuplicates().hasSize(fixedPolyominoes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A1 B1 C1 B2", "A1 B1 A2 B2", "B1 C1 A2 B2", "A1 B1 B2 C2"})
    void itIsPlacedByItsCells(String typed) {
        assertThat(placed(typed).value()).contains(cells(typed));
    }

    @Test
    void aDirectionMeansAStraightShip() {
        assertThat(placed("A1 down").value()).contains(cells("A1 A2 A3 A4"));
    }

    @Test
    void itsCellsAreJoinedAlongTheirEdges() {
        assertThat(why(POLISH.place(ship("Cruiser", "A1 B2 C3"))))
                .endsWith("It may bend, but its cells are joined along their edges.");
    }

    @Test
    void aShipThatIsTooLongForTheBoardMayFitBent() {
        Rules small = HARBOUR.with(new Board(3, 3));

        assertThat(small.with(List.of(bending(5))).checked().refusal()).isEmpty();
        assertThat(why(small.with(List.of(bending(5).with(Bending.RIGID))).checked()))
                .contains("Eel");
    }

    @Test
    void aLongShipOrADrawnOneCannotBend() {
        assertThat(why(bending(7).checked())).contains("at most 6 cells, and the Eel has 7");
        assertThat(why(Preset.SHAPES.rules().fleet().get(0).with(Bending.BENDS).checked()))
                .contains("Only a straight ship");
    }
}
