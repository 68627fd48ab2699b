package battleship.rules.notation;

import static battleship.rules.Pictures.ship;
import static battleship.rules.Pictures.why;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import battleship.rules.placing.Dock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShipNotationTest {
    private static final ShipNotation SHAPES = new ShipNotation(Dock.empty(Preset.SHAPES.rules()));

    @ParameterizedTest
    @CsvSource({
        "c3 up, L, B1 C1 C2 C3",
        "I 1 down, L, I1 I2 I3 J3",
        "I I1 down, I, I1 I2 I3 I4",
        "I: D1 left, I, A1 B1 C1 D1",
        "i a1 right, I, A1 B1 C1 D1",
        "dot E5, Dot, E5"
    })
    void aShipIsACellAndADirectionOrItsCells(String typed, String name, String cells) {
        assertThat(SHAPES.place(typed).orElseThrow().placed().ships()).containsExactly(ship(name, cells));
    }

    @ParameterizedTest
    @CsvSource({"K1 down, off the board", "A1 up, would run off", "A1 B1 down, one cell", "I A1 A2, shape of the I"})
    void aBadPlacementSaysWhy(String typed, String cause) {
        assertThat(why(SHAPES.place(typed))).contains(cause);
    }
}
