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
                        new Heat(chances, true),
                        cell -> Mark.HIT,
                        Palette.PLAIN))
                .startsWith("   A  B  C", "1 21  . <1", "2 99 !!  X");
    }
}
