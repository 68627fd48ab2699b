package battleship.rules;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.why;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeTest {
    private static final Shape L = Shape.drawn("#.\n#.\n##").orElseThrow();

    @ParameterizedTest
    @CsvSource({"DOWN, E5 E6 E7", "UP, E3 E4 E5", "RIGHT, E5 F5 G5", "LEFT, C5 D5 E5"})
    void aStraightShipRunsFromItsFirstCell(Direction heading, String expected) {
        assertThat(Shape.straight(3).orElseThrow().laid(cell("E5"), heading)).isEqualTo(cells(expected));
    }

    @ParameterizedTest
    @CsvSource({"UP, D3 E3 E4 E5", "RIGHT, G4 E5 F5 G5", "DOWN, E5 E6 E7 F7", "LEFT, C5 D5 E5 C6"})
    void theTailOfTheLStaysOnItsSide(Direction heading, String expected) {
        assertThat(L.laid(cell("E5"), heading)).isEqualTo(cells(expected));
    }

    @Test
    void aShapeIsRotatedButNeverMirrored() {
        assertThat(L.matches(cells("G4 E5 F5 G5"))).isTrue();
        assertThat(L.matches(cells("E5 E6 E7 D7"))).isFalse();
    }

    @Test
    void rotationsThatLookAlikeCountOnce() {
        assertThat(Shape.straight(1).orElseThrow().rotations()).hasSize(1);
        assertThat(Shape.straight(3).orElseThrow().rotations()).hasSize(2);
        assertThat(L.rotations()).hasSize(4);
    }

    @Test
    void aWideDrawingHeadsRight() {
        assertThat(Shape.drawn("..#\n###").orElseThrow()).isEqualTo(L);
        assertThat(Shape.drawn("###")).isEqualTo(Shape.straight(3));
    }

    @Test
    void aSquareDrawingStaysAsDrawn() {
        assertThat(Shape.drawn("\n  .#\r\n  ##\r\n").orElseThrow().picture()).containsExactly(".#", "##");
    }

    @Test
    void aBadDrawingIsRefusedWithItsFault() {
        assertThat(why(Shape.drawn("#..\n..#"))).contains("row 2, column 3 is not joined");
        assertThat(why(Shape.drawn("..."))).contains("at least one #");
        assertThat(why(Shape.drawn("#?"))).contains("\"?\"");
        assertThat(why(Shape.drawn("#".repeat(27)))).contains("26");
        assertThat(why(Shape.drawn("#\n".repeat(27)))).contains("26");
        assertThat(why(Shape.straight(0))).contains("1 to 26");
        assertThat(why(Shape.straight(27))).contains("1 to 26");
    }
}
