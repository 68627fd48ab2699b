package battleship.rules.port;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.words.Message;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void theBestCellIsTheLikeliestWhereAShipCanBe() {
        assertThat(HEAT.best()).contains(cell("C1"));
        assertThat(new Heat(new TreeMap<>(Map.of(cell("A1"), 0.0)), 0).best()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0, 0",
        "0, 0.004, <1",
        "0, 0.006, 1",
        "0, 0.374, 37",
        "0, 0.999, 99",
        "0, 1, 100",
        "0.02, 0.02, <5",
        "0.02, 0.374, 35",
        "0.02, 0.99, 95",
        "0.06, 0.374, 40",
        "0.06, 0.99, 90"
    })
    void aPercentageHasNoDigitInDoubtAndOnlyACertaintyIsAllOrNothing(double error, double chance, String percent) {
        assertThat(new Heat(HEAT.chances(), error).percent(chance)).isEqualTo(percent);
    }

    @Test
    void onlyAnEstimateHasAMarginAndItIsTwiceTheError() {
        Heat estimate = new Heat(HEAT.chances(), 0.015);

        assertThat(HEAT.exact()).isTrue();
        assertThat(HEAT.margin()).isEmpty();
        assertThat(estimate.exact()).isFalse();
        assertThat(estimate.margin().map(Message::english)).contains("The chances are estimates, give or take 3%.");
        assertThat(new Heat(HEAT.chances(), Heat.UNKNOWN).margin()).contains(Message.of("odds.rough"));
    }
}
