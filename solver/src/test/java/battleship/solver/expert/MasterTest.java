package battleship.solver.expert;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Answer;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import battleship.solver.Enumerator;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Evidence;
import battleship.solver.placing.Layouts;
import battleship.solver.placing.Prior;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MasterTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();
    private static final Geometry SEA = Geometry.of(CLASSIC);
    private static final List<Clue> FROM_THE_TOP = CLASSIC.board().cells().stream()
            .map(cell -> new Clue(cell, Answer.MISS))
            .toList();

    private final RandomGenerator random = new SplittableRandom(1);

    private double meanShots(Strategy hunter, Fleet fleet) {
        return IntStream.range(0, 40)
                .map(game ->
                        hunter.targeting(SEA, Attribution.NAMED).sink(fleet).size())
                .average()
                .orElseThrow();
    }

    /** Whether it lists the layouts or nearly counts them, with a wreck and a wounded ship to lie beside. */
    @Test
    void itsChancesWeighAdjacenciesAsItsFleetsDo() {
        Rules rules = CLASSIC.with(new Board(5, 4)).with(CLASSIC.fleet().subList(2, 5));
        Geometry geometry = Geometry.of(rules);
        Prior prior = new Prior(geometry, placement -> 1 + placement % 2).withAdjacencies(kind -> 0.5 + kind % 3);
        List<Clue> clues = Stream.of("B2 hit", "C2 sunk Destroyer", "C3 hit")
                .map(line -> ShotLogFile.clue(line, rules))
                .toList();
        double[] truth = new double[geometry.cells];
        double total = 0;
        for (Set<Ship> layout : Enumerator.layouts(rules)) {
            if (Enumerator.agrees(layout, clues)) {
                Fleet fleet = new Fleet(List.copyOf(layout));
                double weight = prior.weight(geometry.placements(fleet, Cell.TOP_LEFT));
                fleet.cells().stream().forEach(cell -> truth[geometry.index(cell)] += weight);
                total += weight;
            }
        }
        Evidence evidence = Evidence.of(geometry, clues);
        float[] noJitter = new float[geometry.cells];
        Endgame listed = new Endgame(geometry, new Policy(geometry, noJitter), new SlotWeights(prior));
        ShotFeatures exact = new ShotFeatures(geometry, noJitter);
        ShotFeatures near = new ShotFeatures(geometry, noJitter);

        assertThat(listed.enter(evidence)).isTrue();
        exact.survey(listed.beliefs(), evidence.hit);
        near.survey(requireNonNull(new NearCount(geometry, new SlotWeights(prior)).of(evidence)), evidence.hit);

        for (int cell = 0; cell < truth.length; cell++) {
            double chance = evidence.hit[cell] ? 0 : truth[cell] / total;
            assertThat((double) exact.chance[cell]).isCloseTo(chance, within(1e-5));
            assertThat((double) near.chance[cell]).isCloseTo(chance, within(0.15));
        }
    }

    /** The opponent gives while daring is rarer than some share, and takes as much as it can once it is not. */
    @ParameterizedTest
    @CsvSource({"0,1", "0.05,1", "0.05,20", "0.5,5", "0.9,5", "0.9,40"})
    void noBaitTakesBackMoreThanItGave(double share, double gift) {
        RiskBudget budget = new RiskBudget();
        double total = 0;
        for (int game = 0; game < 2000; game++) {
            double gain = budget.chance() < share ? gift : 1 - RiskBudget.SCALE;
            total += budget.chance() * gain;
            budget.gained(gain);

            assertThat(total).isGreaterThan(-RiskBudget.SCALE * RiskBudget.FIRST_ODDS - 0.01);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"EXPERT", "MASTER"})
    void aFirstFleetIsSafeAndLaterOnesUseWhatWasSeen(Level level) {
        Strategy hider = new Strategy(level, random);
        DoubleSupplier meanRow =
                () -> Stream.generate(() -> hider.place(Dock.empty(CLASSIC)).orElseThrow())
                        .limit(300)
                        .flatMap(fleet -> fleet.cells().stream())
                        .mapToInt(Cell::row)
                        .average()
                        .orElseThrow();
        long onTheRim = Stream.generate(() -> hider.place(Dock.empty(CLASSIC)).orElseThrow())
                .limit(300)
                .flatMap(fleet -> fleet.cells().stream())
                .filter(cell -> SEA.isOnRim(SEA.index(cell)))
                .count();

        assertThat(onTheRim / (300.0 * 17)).as("of 36 cells in 100").isBetween(0.3, 0.42);
        assertThat(meanRow.getAsDouble()).isCloseTo(4.5, within(0.3));
        IntStream.range(0, 15).forEach(game -> hider.sawShots(SEA, FROM_THE_TOP));
        assertThat(meanRow.getAsDouble()).isGreaterThan(7);
    }

    @Test
    void aFleetOnTheRimCostsItLessThanItCostsTheExpertAndLessStillOnceItIsAHabit() {
        Layouts rim = new Layouts(
                Dock.empty(CLASSIC),
                placement -> Arrays.stream(SEA.cellsOf[placement]).allMatch(SEA::isOnRim) ? 1 : 0);
        Fleet fleet = rim.next(random).orElseThrow();
        Strategy master = new Strategy(Level.MASTER, random, false);
        double atFirst = meanShots(master, fleet);

        assertThat(atFirst).isLessThan(meanShots(new Strategy(Level.EXPERT, random, false), fleet) - 3);
        IntStream.range(0, 25)
                .forEach(game -> master.sawFleet(SEA, rim.next(random).orElseThrow(), Cell.TOP_LEFT));
        assertThat(meanShots(master, fleet)).isLessThan(atFirst - 8);
    }
}
