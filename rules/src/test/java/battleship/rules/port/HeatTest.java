package battleship.rules.port;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class HeatTest {
    private static final Heat HEAT = new Heat(
            new TreeMap<>(
                    Map.of(cell("A1"), 0.2, cell("B1"), 0.0, cell("C1"), 0.501, cell("D1"), 0.2, cell("A2"), 0.499)),
            0);

    @Test
    void cellsThatCanHoldAShipRankByChanceAndThenInReadingOrder() {
        assertThat(HEAT.ranking()).isEqualTo(cells("C1 A2 A1 D1"));
    }

    @Test
    void aCellThatIsNotWorthAShotHasNoChance() {
        assertThat(HEAT.chance(cell("D4"))).isZero();
    }
}
