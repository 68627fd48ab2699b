package battleship.solver.expert;

import static battleship.solver.Hunting.sink;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Answer;
import battleship.rules.Board;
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
import battleship.rules.game.Call;
import battleship.rules.notation.CallNotation;
import battleship.rules.placing.Dock;
import battleship.solver.Positions;
import battleship.solver.odds.Evidence;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Captain;
import battleship.solver.play.Level;
import battleship.solver.sea.Sea;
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
    private static final Sea SEA = Sea.of(CLASSIC);

    private static ExpertGunner gunner(Rules rules, long seed, boolean searching) {
        Sea sea = Sea.of(rules);
        Habits none = new Habits(sea);
        return new ExpertGunner(sea, new SplittableRandom(seed), () -> none, searching);
    }

    private static Habits habitsOf(Layouts placer, int fleets) {
        Habits habits = new Habits(SEA);
        RandomGenerator random = new SplittableRandom(1);
        IntStream.range(0, fleets)
                .forEach(fleet -> habits.saw(placer.berths(random).orElseThrow()));
        return habits;
    }

    /** A change that is meant to alter play changes this number, and says so in its commit. */
    @Test
    void theSignatureOfItsPlayIsUnchanged() {
        CRC32 signature = new CRC32();
        for (Preset preset : List.of(Preset.CLASSIC, Preset.TABLETOP, Preset.RUSSIAN)) {
            Rules rules = preset.rules();
            Sea sea = Sea.of(rules);
            Captain captain = new Captain(Level.EXPERT, new SplittableRandom(1));
            for (int game = 0; game < 4; game++) {
                Fleet fleet = captain.place(Dock.empty(rules)).orElseThrow();
                List<Call> calls = sink((ExpertGunner) captain.gunner(sea, Attribution.NAMED), rules, fleet);
                captain.sawFleet(sea, fleet, Cell.TOP_LEFT);
                captain.sawShots(sea, calls);
                calls.forEach(call -> signature.update(call.text(rules.labels()).getBytes(UTF_8)));
            }
        }

        assertThat(signature.getValue()).isEqualTo(975409701L);
    }

    @Test
    void theGainOfSearchIsExactlyWhatItSavesOverEveryLayout() {
        Rules rules = Preset.SOLO_4.rules().with(Disclosure.WHEN_SUNK).with(new Board(4, 5));
        double saved = 0;
        double gain = 0;
        for (Ship large : rules.fleet().get(0).berths(rules.board().cells())) {
            for (Ship small : rules.fleet().get(1).berths(rules.board().cells().without(Cells.of(large.cells())))) {
                Fleet fleet = new Fleet(List.of(large, small));
                ExpertGunner searcher = gunner(rules, 1, true);
                saved += sink(gunner(rules, 1, false), rules, fleet).size()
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
            Sea sea = Sea.of(position.rules());
            if (position.layouts() > Endgame.MOST_LAYOUTS && sea.cells == 100) {
                Evidence evidence = Evidence.of(
                        sea,
                        position.shots().stream()
                                .map(shot ->
                                        new CallNotation(sea.rules).call(shot).orElseThrow())
                                .toList());
                Outlook outlook = new Outlook(sea, new float[sea.cells]);

                outlook.survey(new NearCount(sea, new Habits(sea).weights()).of(evidence), evidence.hit);

                DoubleSummaryStatistics errors = position.cells().keySet().stream()
                        .filter(cell -> !evidence.hit[sea.index(cell)])
                        .mapToDouble(cell -> Math.abs(outlook.chance[sea.index(cell)]
                                - (double) position.cells().get(cell) / position.layouts()))
                        .summaryStatistics();
                assertThat(errors.getAverage()).as("mean error in %s", position).isLessThan(sea.apart ? 0.02 : 0.01);
                assertThat(errors.getMax()).as("worst error in %s", position).isLessThan(sea.apart ? 0.1 : 0.05);
            }
        }
    }

    @Test
    void itsOpeningVaries() {
        Set<List<Integer>> openings = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            ExpertGunner gunner = gunner(CLASSIC, seed, true);
            openings.add(Stream.generate(gunner::aim)
                    .peek(cell -> gunner.told(cell, Answer.MISS))
                    .limit(5)
                    .toList());
        }

        assertThat(openings).hasSizeGreaterThan(5);
    }

    @Test
    void itLearnsHabitsAndImaginesNone() {
        Habits uniform = habitsOf(new Layouts(Dock.empty(CLASSIC)), 50);
        Habits edges = habitsOf(Layouts.edgeLoving(CLASSIC), 10);

        assertThat(uniform.keepsShipsApart()).isFalse();
        assertThat(uniform.weights()[0]).isCloseTo(1, within(0.05f));
        assertThat(edges.weights()[0]).isGreaterThan(1.4f);
        assertThat(habitsOf(new Layouts(Dock.empty(CLASSIC.with(Spacing.APART))), 3)
                        .keepsShipsApart())
                .isTrue();
    }

    @Test
    void itStillSinksAFleetThatBreaksTheHabit() {
        Habits apart = habitsOf(new Layouts(Dock.empty(CLASSIC.with(Spacing.APART))), 20);
        List<Ship> stacked = IntStream.range(0, 5)
                .mapToObj(row -> new Ship(
                        CLASSIC.fleet().get(row).name(),
                        CLASSIC.fleet().get(row).shape().laid(new Cell(2, row), Direction.RIGHT)))
                .toList();

        assertThat(sink(
                        new ExpertGunner(SEA, new SplittableRandom(1), () -> apart, false),
                        CLASSIC,
                        new Fleet(stacked)))
                .hasSizeLessThan(70);
    }

    @Test
    void itHidesWhereTheOpponentLooksLast() {
        Hideouts hideouts = new Hideouts(SEA);
        RandomGenerator random = new SplittableRandom(1);
        List<Call> fromTheTop = CLASSIC.board().cells().stream()
                .map(cell -> new Call(cell, Answer.MISS))
                .toList();
        Set<Fleet> fleets = new HashSet<>();
        Fleet last = Fleet.NONE;
        for (int game = 0; game < 30; game++) {
            last = hideouts.place(Dock.empty(CLASSIC), random).orElseThrow();
            fleets.add(last);
            hideouts.saw(fromTheTop);
        }

        assertThat(last.cells().stream()).allMatch(cell -> cell.row() >= 6);
        assertThat(fleets).hasSize(30);
    }
}
