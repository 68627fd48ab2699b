package battleship.rules.port;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.game.Games.HARBOUR;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Seat;
import battleship.rules.game.Move;
import battleship.rules.words.Message;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class HintTest {
    private static final Heat HEAT = new Heat(
            new TreeMap<>(
                    Map.of(cell("A1"), 0.2, cell("B1"), 0.0, cell("C1"), 0.501, cell("D1"), 0.2, cell("A2"), 0.499)),
            0);

    private static Optional<String> why(String volley) {
        return new Hint(new Move.Fire(Seat.FIRST, Optional.empty(), cells(volley)), HEAT)
                .why(HARBOUR.cellNames())
                .map(Message::english);
    }

    @Test
    void cellsThatCanHoldAShipRankByChanceAndThenInReadingOrder() {
        assertThat(HEAT.ranking()).isEqualTo(cells("C1 A2 A1 D1"));
    }

    @Test
    void aCellThatIsNotWorthAShotHasNoChance() {
        assertThat(HEAT.chance(cell("D4"))).isZero();
    }

    @Test
    void aHintNamesTheLikeliestCellThatItPassesOver() {
        assertThat(why("A1")).contains("C1 is likelier (50%), but this should do more for you in the end.");
    }

    @Test
    void aVolleyIsJudgedByItsLeastLikelyCell() {
        assertThat(why("C1 A1")).contains("A2 is likelier (50%), but spread shots do not hunt one ship twice.");
    }

    @Test
    void aDifferenceThatThePlayerCannotSeeNeedsNoReason() {
        assertThat(why("A2")).isEmpty();
    }
}
