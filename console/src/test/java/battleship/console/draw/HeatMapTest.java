package battleship.console.draw;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.game.Mark;
import battleship.rules.placing.Waters;
import battleship.rules.port.Heat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeatMapTest {
    @Test
    void chancesAreDrawnInPerCentWithoutRoundingToNeverOrAlways() {
        SortedMap<Cell, Double> chances = new TreeMap<>(Map.of(
                new Cell(0, 0),
                0.214,
                new Cell(1, 0),
                0.0,
                new Cell(2, 0),
                0.001,
                new Cell(0, 1),
                0.999,
                new Cell(1, 1),
                1.0));

        assertThat(HeatMap.of(
                        Waters.at(Cell.TOP_LEFT, new Board(3, 2)),
                        Preset.CLASSIC.rules().cellNames(),
                        new Heat(chances, 0),
                        cell -> Mark.HIT,
                        Palette.PLAIN))
                .startsWith("   A  B  C", "1 21  . <1", "2 99 !!  X");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0.004 | 1 23  2 98 | give or take 1%",
                "0.03 | 1 25 <5 95 | give or take 6%",
                "0.5 | 1 20 <5 90 | rough guesses"
            })
    void anEstimateShowsItsErrorAndNoDigitThatIsInDoubt(double error, String row, String margin) {
        Heat heat = new Heat(
                new TreeMap<>(Map.of(new Cell(0, 0), 0.234, new Cell(1, 0), 0.02, new Cell(2, 0), 0.98)), error);

        assertThat(String.join(
                        "\n",
                        HeatMap.of(
                                Waters.at(Cell.TOP_LEFT, new Board(3, 1)),
                                Preset.CLASSIC.rules().cellNames(),
                                heat,
                                cell -> Mark.HIT,
                                Palette.PLAIN)))
                .contains(row, margin);
    }
}
