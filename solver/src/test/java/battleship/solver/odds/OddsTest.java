package battleship.solver.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Answer;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.game.Clue;
import battleship.solver.Enumerator;
import battleship.solver.FleetGenerator;
import battleship.solver.Positions;
import battleship.solver.geometry.Geometry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OddsTest {
    private static final List<String> SHAPES = List.of("#", "##", "###", "####", "#.\n##", "#.\n#.\n##", "##\n##");

    static List<Positions.Position> positions() {
        return Positions.all();
    }

    private static List<Clue> clues(Rules rules, List<String> shots) {
        return shots.stream().map(shot -> ShotLogFile.clue(shot, rules)).toList();
    }

    private static Odds expected(Positions.Position position) {
        return Odds.counted(
                position.layouts(),
                position.cells().values().stream().mapToLong(count -> count).toArray());
    }

    @ParameterizedTest
    @MethodSource("positions")
    void theReferencePositionsAreCountedToTheLastDigit(Positions.Position position) {
        assertThat(Oddsmaker.odds(
                                Geometry.of(position.rules()),
                                clues(position.rules(), position.shots()),
                                Oddsmaker.Patience.USUAL)
                        .value())
                .contains(expected(position));
    }

    @ParameterizedTest
    @MethodSource("positions")
    void anEstimateIsCloseToTheExactCount(Positions.Position position) {
        Geometry geometry = Geometry.of(position.rules());

        Odds estimate = new Estimate(Evidence.of(geometry, clues(position.rules(), position.shots())), 0.004, 0)
                .within(5e6)
                .orElseThrow();

        assertThat(estimate.exact()).isFalse();
        assertThat(estimate.layouts().doubleValue())
                .isCloseTo(position.layouts(), Offset.offset(1 + 0.05 * position.layouts()));
        for (int cell = 0; cell < geometry.cells; cell++) {
            assertThat(estimate.chance(cell)).isCloseTo(expected(position).chance(cell), within(0.025));
        }
    }

    @Property(seed = "3", tries = 300, shrinking = ShrinkingMode.OFF)
    @Tag("long")
    void theSameOverManyMorePositions(@ForAll long seed) {
        everyWayOfCountingAgreesWithAPlainEnumerator(seed);
    }

    @Property(seed = "1", tries = 50, shrinking = ShrinkingMode.OFF)
    void everyWayOfCountingAgreesWithAPlainEnumerator(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Preset.CLASSIC
                .rules()
                .with(new Board(random.nextInt(4, 6), random.nextInt(4, 6)))
                .with(random.ints(random.nextInt(1, 4), 0, SHAPES.size())
                        .sorted()
                        .mapToObj(shape -> new ShipType(
                                "Ship " + shape, Shape.drawn(SHAPES.get(shape)).orElseThrow()))
                        .toList())
                .with(Spacing.values()[random.nextInt(2)])
                .with(Disclosure.values()[random.nextInt(2)]);
        List<Clue> clues = someShots(rules, random);
        Evidence evidence = Evidence.of(Geometry.of(rules), clues);

        Odds plain = enumerate(rules, clues);

        assertThat(Counter.count(evidence, 10)).contains(plain);
        assertThat(new Sweep(evidence).count(Long.MAX_VALUE)).contains(plain);
    }

    @Property(seed = "2", tries = 40, shrinking = ShrinkingMode.OFF)
    void countingByLanesAgreesWithTheSweep(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Preset.CLASSIC
                .rules()
                .with(new Board(random.nextInt(4, 7), random.nextInt(6, 11)))
                .with(random.ints(random.nextInt(4, 7), 2, 5)
                        .sorted()
                        .mapToObj(length -> new ShipType(
                                "Ship " + length, Shape.straight(length).orElseThrow()))
                        .toList());
        List<Clue> clues = someShots(rules, random);
        Evidence evidence = Evidence.of(Geometry.of(rules), clues.subList(0, clues.size() / 3));

        assertThat(Counter.count(evidence, 100))
                .contains(new Sweep(evidence).count(Long.MAX_VALUE).orElseThrow());
    }

    /** Scattered hits are the most work that a classic position can be. */
    @Test
    void evenTheBriefestOddsOfClassicAreExact() {
        Rules rules = Preset.CLASSIC.rules();
        List<Clue> clues = clues(rules, List.of("C3 hit", "H4 hit", "D8 hit", "G7 hit"));

        assertThat(Oddsmaker.odds(Geometry.of(rules), clues, Oddsmaker.Patience.BRIEF)
                        .orElseThrow()
                        .exact())
                .isTrue();
    }

    @Test
    void aCountPastALongIsEstimatedOrRefusedButNeverWrong() {
        Rules dots = Preset.CLASSIC
                .rules()
                .with(new Board(26, 26))
                .with(Collections.nCopies(
                        30, new ShipType("Dot", Shape.straight(1).orElseThrow())));
        BigInteger choose = BigInteger.ONE;
        for (int dot = 0; dot < 30; dot++) {
            choose = choose.multiply(BigInteger.valueOf(676 - dot)).divide(BigInteger.valueOf(dot + 1));
        }

        assertThat(Oddsmaker.odds(Geometry.of(dots), List.of(), Oddsmaker.Patience.ENDLESS)
                        .refusal()
                        .orElseThrow()
                        .reason())
                .isEqualTo(Reason.GAVE_UP);
        assertThat(Oddsmaker.odds(Geometry.of(dots), List.of(), Oddsmaker.Patience.USUAL)
                        .orElseThrow()
                        .layouts()
                        .doubleValue())
                .isCloseTo(choose.doubleValue(), withinPercentage(0.001));
    }

    @Test
    void theFirstAnswerThatCannotBeTrueIsFound() {
        for (Preset preset : List.of(Preset.CLASSIC, Preset.RUSSIAN)) {
            Rules rules = preset.rules();
            List<Clue> clues = clues(rules, List.of("E5 miss", "A1 hit", "A2 miss", "J1 miss", "B1 miss", "J9 hit"));

            assertThat(Oddsmaker.odds(Geometry.of(rules), clues, Oddsmaker.Patience.USUAL)
                            .orElseThrow()
                            .isPossible())
                    .isFalse();
            assertThat(Oddsmaker.firstImpossible(Geometry.of(rules), clues)).isEqualTo(5);
        }
    }

    /** The answers of a real fleet, and sometimes a last one that is made up. */
    private static List<Clue> someShots(Rules rules, Random random) {
        Fleet fleet = FleetGenerator.of(rules).next(random).value().orElse(Fleet.NONE);
        List<Cell> cells = new ArrayList<>(rules.board().cells().stream().toList());
        Collections.shuffle(cells, random);
        List<Clue> clues = answers(fleet, rules, cells.subList(1, random.nextInt(1, cells.size() * 3 / 4)));
        if (random.nextInt(4) == 0) {
            clues.add(new Clue(cells.get(0), Answer.sunk(rules.fleet().get(0).name())));
        }
        return clues;
    }

    private static List<Clue> answers(Fleet fleet, Rules rules, List<Cell> shots) {
        List<Clue> clues = new ArrayList<>();
        Cells tried = Cells.NONE;
        for (Cell shot : shots) {
            clues.add(new Clue(shot, fleet.answer(shot, tried, rules.disclosure())));
            tried = tried.with(shot);
        }
        return clues;
    }

    /** Asks the rules about every layout. */
    private static Odds enumerate(Rules rules, List<Clue> clues) {
        Set<Set<Ship>> layouts = Enumerator.layouts(rules);
        long[] cells = new long[rules.board().cells().size()];
        List<Cell> shots = clues.stream().map(Clue::cell).toList();
        layouts.removeIf(
                ships -> !answers(new Fleet(List.copyOf(ships)), rules, shots).equals(clues));
        layouts.forEach(ships -> ships.forEach(ship ->
                ship.cells().forEach(cell -> cells[cell.row() * rules.board().columns() + cell.column()]++)));
        return Odds.counted(layouts.size(), cells);
    }
}
