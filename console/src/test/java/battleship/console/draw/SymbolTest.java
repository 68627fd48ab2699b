package battleship.console.draw;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.game.Mark;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class SymbolTest {
    @Test
    void everyMarkLooksDifferentWithoutColour() {
        assertThat(Arrays.stream(Mark.values()).map(mark -> Symbol.of(mark).painted(Palette.PLAIN)))
                .doesNotHaveDuplicates();
    }
}
