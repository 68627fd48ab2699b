package battleship.rules.notation;

import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.why;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Games;
import battleship.rules.game.Move;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VolleyNotationTest {
    private static Verdict<Move.Fire> read(int players, String typed) {
        return new VolleyNotation(Games.battle(Games.HARBOUR, players).publicView(), Seat.FIRST).fire(typed);
    }

    @Test
    void withOneOpponentACellIsEnough() {
        assertThat(read(2, "b2").value()).contains(new Move.Fire(Seat.FIRST, Optional.empty(), cells("B2")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cy B2", "cy: b2", "B2 cy", "@3 B2", "b2 @3"})
    void anOpponentIsNamedOrNumbered(String typed) {
        assertThat(read(3, typed).value()).contains(new Move.Fire(Seat.FIRST, Optional.of(Seat.THIRD), cells("B2")));
    }

    @Test
    void theRefusalIsForWhatWasMeant() {
        assertThat(why(read(3, "Cy E9"))).startsWith("E9 is off the board");
        assertThat(why(read(3, "Ada B2"))).isEqualTo("You can fire at: Bo, Cy.");
        assertThat(why(read(3, "Cyd B2"))).startsWith("\"CYD\" is not a cell");
        assertThat(why(read(3, "B2"))).startsWith("Say whom");
    }
}
