package battleship.solver.placing;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PriorTest {
    private static final Rules SMALL = Preset.SOLO_4.rules().with(new Board(3, 3));

    private static List<Fleet> draw(Prior prior, int fleets) {
        RandomGenerator random = new SplittableRandom(1);
        return Stream.generate(() ->
                        prior.draw(Dock.empty(prior.geometry.rules), random).orElseThrow())
                .limit(fleets)
                .toList();
    }

    /** How many times as often the likeliest cell holds a ship as the least likely. */
    private static double unevenness(Prior prior) {
        LongSummaryStatistics byCell = draw(prior, 3000).stream()
                .flatMap(fleet -> fleet.cells().stream())
                .collect(groupingBy(cell -> cell, counting()))
                .values()
                .stream()
                .mapToLong(count -> count)
                .summaryStatistics();
        return (double) byCell.getMax() / byCell.getMin();
    }

    @Test
    void aLayoutIsDrawnAsOftenAsItsWeightSays() {
        Geometry geometry = Geometry.of(SMALL);
        Prior prior = new Prior(geometry, placement -> 1 + placement % 3).withAdjacencies(kind -> 0.5 + kind % 3);
        int fleets = 20_000;
        Map<Fleet, Long> seen = draw(prior, fleets).stream().collect(groupingBy(fleet -> fleet, counting()));
        ToDoubleFunction<Fleet> weight = fleet -> prior.weight(geometry.placements(fleet, Cell.TOP_LEFT));
        double total = seen.keySet().stream().mapToDouble(weight).sum();

        assertThat(seen).hasSize(36).allSatisfy((fleet, count) -> {
            double expected = fleets * weight.applyAsDouble(fleet) / total;
            assertThat((double) count).isCloseTo(expected, within(4 * Math.sqrt(expected)));
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "NO_TOUCH", "SHAPES"})
    void thePlainPriorLeavesNoCellMuchLikelierThanAnother(Preset preset) {
        Geometry geometry = Geometry.of(preset.rules());

        assertThat(unevenness(SafePrior.plain(geometry))).isLessThan(0.75 * unevenness(Prior.uniform(geometry)));
    }

    /** Training aims at shots and not at an even cover, but it too makes up for a corner's few placements. */
    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "NO_TOUCH", "SALVO", "TABLETOP"})
    void aTrainedPriorWeighsAdjacenciesAndFavoursTheCorners(Preset preset) {
        Geometry geometry = Geometry.of(preset.rules());
        Prior prior = SafePrior.of(geometry);

        assertThat(prior.weighsAdjacencies()).isTrue();
        assertThat(Arrays.stream(geometry.over[0])
                        .mapToDouble(prior::weight)
                        .min()
                        .orElseThrow())
                .isGreaterThan(1);
    }

    @Test
    void aFleetThatFillsTheBoardIsStillDrawn() {
        Rules full = Preset.SOLO_6.rules().with(new Board(5, 2));

        assertThat(draw(SafePrior.of(Geometry.of(full)), 20))
                .allMatch(fleet -> fleet.cells().size() == 10);
    }
}
