package battleship.rules;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectionTest {
    @ParameterizedTest
    @CsvSource({
        "UP, E5 E4 E3, LEFT, D3",
        "RIGHT, E5 F5 G5, UP, G4",
        "DOWN, E5 E6 E7, RIGHT, F7",
        "LEFT, E5 D5 C5, DOWN, C6"
    })
    void aBodyAndItsTailAreTheLOfShapes(Direction heading, String body, Direction turned, String tail) {
        assertThat(heading.body(cell("E5"), 3)).isEqualTo(cells(body));
        assertThat(heading.turnedLeft()).isEqualTo(turned);
        assertThat(turned.turnedRight()).isEqualTo(heading);
        assertThat(heading.tail(cell("E5"), 3)).isEqualTo(cell(tail));
        assertThat(new Ship("L", cells(body)).with(cell(tail)).cells())
                .isEqualTo(Preset.SHAPES.rules().fleet().get(0).shape().laid(cell("E5"), heading));
    }
}
