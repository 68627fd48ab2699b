package battleship.solver;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Bending;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.placing.Dock;
import battleship.rules.placing.Waters;
import battleship.solver.placing.Layouts;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class FleetGeneratorTest {
    private final RandomGenerator random = new SplittableRandom(1);

    private static Rules rules(int side, Spacing spacing, int count, Shape shape) {
        return Preset.CLASSIC
                .rules()
                .with(new Board(side, side))
                .with(spacing)
                .with(Collections.nCopies(count, new ShipType("Ship", shape)));
    }

    private static Shape straight(int length) {
        return Shape.straight(length).orElseThrow();
    }

    private void assertPlaces(Rules rules) {
        Fleet fleet = FleetGenerator.of(rules).next(random).orElseThrow();
        assertThat(Dock.empty(rules).placeAll(fleet.ships()).then(Dock::launch).value())
                .contains(fleet);
    }

    private Optional<Reason> refusal(Rules rules) {
        return FleetGenerator.of(rules).next(random).refusal().map(Refusal::reason);
    }

    @ParameterizedTest
    @MethodSource("battleship.solver.Positions#empty")
    void eachCellHoldsAShipAsOftenAsTheExactCountSays(Positions.Position exact) {
        int fleets = 20_000;
        FleetGenerator generator = FleetGenerator.of(exact.rules());
        Map<Cell, Long> seen = Stream.generate(() -> generator.next(random).orElseThrow())
                .limit(fleets)
                .flatMap(fleet -> fleet.ships().stream())
                .flatMap(ship -> ship.cells().stream())
                .collect(groupingBy(identity(), counting()));

        exact.cells().forEach((cell, layouts) -> {
            double chance = (double) layouts / exact.layouts();
            double standardError = Math.sqrt(chance * (1 - chance) / fleets);
            assertThat((double) seen.get(cell) / fleets).as("%s", cell).isCloseTo(chance, within(4 * standardError));
        });
    }

    @ParameterizedTest
    @EnumSource(Preset.class)
    void everyPresetGetsALegalFleet(Preset preset) {
        assertPlaces(preset.rules());
    }

    @ParameterizedTest
    @EnumSource(Spacing.class)
    void everyLayoutOfBentAndDiagonalShipsIsEquallyLikely(Spacing spacing) {
        ShipType diagonal = new ShipType("Diagonal", Shape.drawn("#.\n.#").orElseThrow());
        Rules rules = rules(4, spacing, 2, straight(1))
                .with(List.of(new ShipType("Snake", straight(3)).with(Bending.BENDS), diagonal));
        Set<Set<Ship>> layouts = Enumerator.layouts(rules);
        int each = 40;
        FleetGenerator generator = FleetGenerator.of(rules);

        Map<Set<Ship>, Long> seen = Stream.generate(
                        () -> Set.copyOf(generator.next(random).orElseThrow().ships()))
                .limit((long) each * layouts.size())
                .collect(groupingBy(identity(), counting()));

        assertThat(seen.keySet()).isEqualTo(layouts);
        double chiSquared = seen.values().stream()
                .mapToDouble(count -> Math.pow(count - (double) each, 2) / each)
                .sum();
        assertThat(chiSquared).isCloseTo(layouts.size() - 1.0, within(4 * Math.sqrt(2.0 * layouts.size())));
    }

    @Test
    void denseFleetsArePlaced() {
        assertPlaces(rules(10, Spacing.MAY_TOUCH, 20, straight(5)));
        assertPlaces(rules(9, Spacing.APART, 25, straight(1)));
        assertPlaces(rules(10, Spacing.APART, 25, straight(1)));
        assertPlaces(rules(26, Spacing.MAY_TOUCH, 26, straight(26)));
        assertPlaces(rules(8, Spacing.MAY_TOUCH, 16, Shape.drawn("#.\n#.\n##").orElseThrow()));
        assertPlaces(Preset.RUSSIAN.rules().with(new Board(7, 7)));
        assertPlaces(Preset.POLISH.rules().with(new Board(7, 7)));
        assertPlaces(rules(7, Spacing.CORNERS, 25, straight(1)));
    }

    @Test
    void aFleetThatCannotFitIsToldFromOneTooDenseToDrawEvenly() {
        assertThat(refusal(rules(4, Spacing.MAY_TOUCH, 1, straight(5)))).contains(Reason.CANNOT_FIT);
        assertThat(refusal(rules(10, Spacing.APART, 26, straight(1)))).contains(Reason.CANNOT_FIT);
        assertThat(refusal(rules(7, Spacing.CORNERS, 26, straight(1)))).contains(Reason.CANNOT_FIT);
        assertThat(refusal(rules(6, Spacing.MAY_TOUCH, 9, straight(4)))).contains(Reason.CANNOT_FIT);
        assertThat(refusal(rules(
                        26,
                        Spacing.MAY_TOUCH,
                        26,
                        Shape.drawn("#####\n".repeat(5)).orElseThrow())))
                .contains(Reason.CANNOT_FIT);
        assertThat(refusal(rules(12, Spacing.MAY_TOUCH, 30, straight(5)).with(new Board(13, 12))))
                .contains(Reason.GAVE_UP);
    }

    @Test
    void shipsPlacedByHandAreKeptWhereverTheWatersLie() {
        Ship boat = new Ship("Boat", List.of(new Cell(7, 7)));
        Dock dock = new Dock(Preset.RUSSIAN.rules(), Waters.at(new Cell(5, 5), new Board(10, 10)), Fleet.NONE);

        Fleet fleet = dock.place(boat).then(Layouts.placer(random)::complete).orElseThrow();

        assertThat(fleet.ships()).hasSize(10).contains(boat);
        assertThat(dock.placeAll(fleet.ships()).refusal()).isEmpty();
    }
}
