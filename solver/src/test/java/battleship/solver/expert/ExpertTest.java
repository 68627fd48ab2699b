package battleship.solver.expert;

import static battleship.solver.Hunting.sink;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.formats.shots.ShotLogFile;
import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Direction;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.Spacing;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import battleship.solver.Positions;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Evidence;
import battleship.solver.placing.Layouts;
import battleship.solver.placing.Prior;
import battleship.solver.placing.SafePrior;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class ExpertTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();
    private static final Geometry SEA = Geometry.of(CLASSIC);

    private static ExpertTargeting targeting(Rules rules, long seed, boolean searching) {
        Geometry geometry = Geometry.of(rules);
        Expectation none = Expectation.of(Prior.uniform(geometry));
        return new ExpertTargeting(geometry, new SplittableRandom(seed), () -> none, searching);
    }

    private static OpponentFleets habitsOf(Layouts placer, int fleets) {
        OpponentFleets habits = new OpponentFleets(SEA);
        RandomGenerator random = new SplittableRandom(1);
        IntStream.range(0, fleets)
                .forEach(fleet -> habits.saw(placer.placements(random).orElseThrow()));
        return habits;
    }

    /** A change that is meant to alter play changes this number, and says so in its commit. */
    @Test
    void theSignatureOfItsShootingIsUnchanged() {
        CRC32 signature = new CRC32();
        for (Preset preset : List.of(Preset.CLASSIC, Preset.TABLETOP, Preset.RUSSIAN)) {
            Rules rules = preset.rules();
            Geometry geometry = Geometry.of(rules);
            Strategy strategy = new Strategy(Level.EXPERT, new SplittableRandom(1));
            for (int game = 0; game < 4; game++) {
                Fleet fleet = Layouts.edgeLoving(rules)
                        .next(new SplittableRandom(game))
                        .orElseThrow();
                List<Clue> clues =
                        sink((ExpertTargeting) strategy.targeting(geometry, Attribution.NAMED), rules, fleet);
                strategy.sawFleet(geometry, fleet, Cell.TOP_LEFT);
                strategy.sawShots(geometry, clues);
                clues.forEach(
                        clue -> signature.update(clue.text(rules.cellNames()).getBytes(UTF_8)));
            }
        }

        assertThat(signature.getValue()).isEqualTo(3421435440L);
    }

    @Test
    void theGainOfSearchIsExactlyWhatItSavesOverEveryLayout() {
        Rules rules = Preset.SOLO_4.rules().with(Disclosure.WHEN_SUNK);
        double saved = 0;
        double gain = 0;
        for (Ship large : rules.fleet().get(0).placements(rules.board().cells())) {
            for (Ship small :
                    rules.fleet().get(1).placements(rules.board().cells().without(Cells.of(large.cells())))) {
                Fleet fleet = new Fleet(List.of(large, small));
                ExpertTargeting searcher = targeting(rules, 1, true);
                saved += sink(targeting(rules, 1, false), rules, fleet).size()
                        - sink(searcher, rules, fleet).size();
                gain += searcher.gain();
            }
        }

        assertThat(gain).isPositive().isCloseTo(saved, within(1e-6));
    }

    /** Its correction is first order, so it is about half as accurate where margins make ships block more. */
    @Test
    void theNearCountIsCloseToTheReferenceCounts() {
        for (Positions.Position position : Positions.all()) {
            Geometry geometry = Geometry.of(position.rules());
            if (position.layouts() > Endgame.MOST_LAYOUTS && geometry.cells == 100) {
                Evidence evidence = Evidence.of(
                        geometry,
                        position.shots().stream()
                                .map(shot -> ShotLogFile.clue(shot, geometry.rules))
                                .toList());
                ShotFeatures shotFeatures = new ShotFeatures(geometry, new float[geometry.cells]);

                shotFeatures.survey(
                        new NearCount(geometry, new SlotWeights(Prior.uniform(geometry))).of(evidence), evidence.hit);

                DoubleSummaryStatistics errors = position.cells().keySet().stream()
                        .filter(cell -> !evidence.hit[geometry.index(cell)])
                        .mapToDouble(cell -> Math.abs(shotFeatures.chance[geometry.index(cell)]
                                - (double) position.cells().get(cell) / position.layouts()))
                        .summaryStatistics();
                assertThat(errors.getAverage())
                        .as("mean error in %s", position)
                        .isLessThan(geometry.apart ? 0.02 : 0.01);
                assertThat(errors.getMax()).as("worst error in %s", position).isLessThan(geometry.apart ? 0.1 : 0.05);
            }
        }
    }

    @Test
    void itsOpeningVaries() {
        Set<List<Integer>> openings = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            ExpertTargeting targeting = targeting(CLASSIC, seed, true);
            openings.add(Stream.generate(targeting::aim)
                    .peek(cell -> targeting.told(cell, Answer.MISS))
                    .limit(5)
                    .toList());
        }

        assertThat(openings).hasSizeGreaterThan(5);
    }

    @Test
    void itLearnsHabitsAndImaginesNone() {
        OpponentFleets uniform = habitsOf(new Layouts(Dock.empty(CLASSIC)), 50);
        OpponentFleets edges = habitsOf(Layouts.edgeLoving(CLASSIC), 10);

        assertThat(uniform.expectation().apart()).isFalse();
        assertThat(uniform.expectation().prior().weight(0)).isCloseTo(1, within(0.05));
        assertThat(edges.expectation().prior().weight(0)).isGreaterThan(1.4);
        assertThat(habitsOf(new Layouts(Dock.empty(CLASSIC.with(Spacing.APART))), 3)
                        .expectation()
                        .apart())
                .isTrue();
    }

    @Test
    void itStillSinksAFleetThatBreaksTheHabit() {
        OpponentFleets apart = habitsOf(new Layouts(Dock.empty(CLASSIC.with(Spacing.APART))), 20);
        List<Ship> stacked = IntStream.range(0, 5)
                .mapToObj(row -> new Ship(
                        CLASSIC.fleet().get(row).name(),
                        CLASSIC.fleet().get(row).shape().laid(new Cell(2, row), Direction.RIGHT)))
                .toList();

        assertThat(sink(
                        new ExpertTargeting(SEA, new SplittableRandom(1), apart::expectation, false),
                        CLASSIC,
                        new Fleet(stacked)))
                .hasSizeLessThan(70);
    }

    @Test
    void itHidesWhereTheOpponentLooksLast() {
        OpponentShots opponentShots = new OpponentShots(SafePrior.plain(SEA));
        RandomGenerator random = new SplittableRandom(1);
        List<Clue> fromTheTop = CLASSIC.board().cells().stream()
                .map(cell -> new Clue(cell, Answer.MISS))
                .toList();
        Set<Fleet> fleets = new HashSet<>();
        Fleet last = Fleet.NONE;
        for (int game = 0; game < 30; game++) {
            last = opponentShots.hide(Dock.empty(CLASSIC), random).orElseThrow();
            fleets.add(last);
            opponentShots.saw(fromTheTop);
        }

        assertThat(last.cells().stream()).allMatch(cell -> cell.row() >= 6);
        assertThat(fleets).hasSize(30);
    }
}
