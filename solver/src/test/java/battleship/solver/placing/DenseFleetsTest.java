package battleship.solver.placing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.work.Dice;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DenseFleetsTest {
    private static Rules rules(int side, Spacing spacing, int... lengths) {
        return Preset.CLASSIC
                .rules()
                .with(new Board(side, side))
                .with(spacing)
                .with(Arrays.stream(lengths)
                        .mapToObj(length -> ship("Ship " + length, length))
                        .toList());
    }

    private static ShipType ship(String name, int length) {
        return new ShipType(name, Shape.straight(length).orElseThrow());
    }

    static Stream<Rules> countable() {
        return Stream.of(
                rules(6, Spacing.MAY_TOUCH, 4, 4, 4, 4, 4, 4, 4),
                rules(6, Spacing.APART, 4, 3, 2, 2, 1, 1),
                rules(5, Spacing.CORNERS, 3, 3, 2, 2, 1));
    }

    @ParameterizedTest
    @MethodSource("countable")
    void bothWaysPutShipsOnEachCellAsOftenAsTheExactCountSays(Rules rules) {
        Geometry geometry = Geometry.of(rules);
        int[] waiting = rules.fleet().stream().mapToInt(geometry.types::indexOf).toArray();
        int[][] lots = IntStream.range(0, geometry.types.size())
                .mapToObj(type -> IntStream.range(geometry.firstPlacement[type], geometry.firstPlacement[type + 1])
                        .toArray())
                .toArray(int[][]::new);
        Odds exact =
                Oddsmaker.odds(geometry, List.of(), Oddsmaker.Patience.ENDLESS).orElseThrow();
        Tide tide = new Tide(geometry, waiting, lots);
        Packer packer = new Packer(geometry, new int[0], waiting, lots);

        assertThat(tide.mixes(1_000_000)).isTrue();
        assertThat(packer.count()).isEqualTo(exact.layouts().doubleValue());
        assertDrawsEvenly(tide::draw, 1000, geometry, exact);
        assertDrawsEvenly(packer::draw, 10_000, geometry, exact);
    }

    private static void assertDrawsEvenly(Function<Dice, int[]> draw, int fleets, Geometry geometry, Odds exact) {
        Dice dice = new Dice(new SplittableRandom(1));
        double[] seen = new double[geometry.cells];
        for (int fleet = 0; fleet < fleets; fleet++) {
            for (int placement : draw.apply(dice)) {
                Arrays.stream(geometry.cellsOf[placement]).forEach(cell -> seen[cell]++);
            }
        }
        for (int cell = 0; cell < seen.length; cell++) {
            double chance = exact.chance(cell);
            assertThat(seen[cell] / fleets).isCloseTo(chance, within(4 * Math.sqrt(chance * (1 - chance) / fleets)));
        }
    }

    /** A search in reading order leaves the bottom emptier, and gives the first names to the top. */
    @Test
    void nineteenShipsOfFourFavourNeitherEndOfTheBoard() {
        Rules rules = rules(10, Spacing.MAY_TOUCH, 4)
                .with(IntStream.range(0, 19)
                        .mapToObj(name -> ship("Ship " + name, 4))
                        .toList());
        Layouts layouts = new Layouts(Dock.empty(rules));
        SplittableRandom random = new SplittableRandom(1);

        List<Fleet> fleets = Stream.generate(() -> layouts.next(random).orElseThrow())
                .limit(50)
                .toList();

        assertThat(fleets)
                .allMatch(fleet -> Dock.empty(rules)
                        .placeAll(fleet.ships())
                        .then(Dock::launch)
                        .value()
                        .isPresent());
        assertThat(meanRow(fleets.stream().flatMap(fleet -> fleet.cells().stream())))
                .isCloseTo(4.5, within(0.1));
        assertThat(meanRow(fleets.stream().flatMap(fleet -> fleet.ships().get(0).cells().stream())))
                .isCloseTo(4.5, within(1.3));
    }

    private static double meanRow(Stream<Cell> cells) {
        return cells.mapToInt(Cell::row).average().orElseThrow();
    }
}
