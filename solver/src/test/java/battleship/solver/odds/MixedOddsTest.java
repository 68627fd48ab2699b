package battleship.solver.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import battleship.rules.Answer;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Game;
import battleship.rules.game.Seas;
import battleship.rules.notation.ShotLog;
import battleship.solver.Enumerator;
import battleship.solver.FleetGenerator;
import battleship.solver.Tables;
import battleship.solver.geometry.Geometry;
import battleship.solver.play.Level;
import battleship.solver.review.PaperOdds;
import battleship.solver.review.SunkShips;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;

/** The odds under every mix of options, for logs that mix single shots with totals and scans, and names with none. */
class MixedOddsTest {
    @Property(seed = "2", tries = 400, shrinking = ShrinkingMode.OFF)
    @Tag("long")
    void theSameOverManyMorePositions(@ForAll long seed) {
        everyWayOfCountingAgreesWithAPlainEnumerator(seed);
    }

    @Property(seed = "1", tries = 90, shrinking = ShrinkingMode.OFF)
    void everyWayOfCountingAgreesWithAPlainEnumerator(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Tables.mixed(new Board(4, random.nextInt(3, 5)), random.nextInt(1, 4), random);
        List<Clue> clues = someClues(rules, random.nextBoolean() ? 1 : 4, random);
        List<Set<Ship>> layouts = Enumerator.layouts(rules).stream()
                .filter(layout -> Enumerator.agrees(layout, clues, rules.disclosure()))
                .toList();
        Geometry geometry = Geometry.of(rules);
        long[] cells = new long[geometry.cells];
        layouts.forEach(ships -> ships.forEach(ship -> ship.cells().forEach(cell -> cells[geometry.index(cell)]++)));
        Odds plain = Odds.counted(layouts.size(), cells);
        Evidence evidence = Evidence.of(geometry, clues);

        assertThat(Counter.count(evidence, 10)).contains(plain);
        assertThat(new Sweep(evidence).count(Long.MAX_VALUE))
                .isEqualTo(Optional.of(plain).filter(odds -> evidence.quotas.isEmpty()));
        for (double seconds : new double[] {10, 0}) {
            assertThat(Subtraction.count(evidence, seconds, Long.MAX_VALUE)).isIn(Optional.of(plain), Optional.empty());
        }
        assertThat(PaperOdds.of(new ShotLog(rules, clues), Oddsmaker.Patience.USUAL)
                        .value()
                        .map(PaperOdds::odds))
                .isEqualTo(Optional.of(plain).filter(Odds::isPossible));
        Optional<Odds> sampled = new Estimate(evidence, 0.004, 0)
                .within(1e6)
                .flatMap(quick ->
                        quick.error() < 0.03 ? Optional.of(quick) : new Estimate(evidence, 0.004, 0).within(2e7));
        assertThat(sampled.isPresent()).isEqualTo(plain.isPossible());
        sampled.ifPresent(estimate -> assertClose(estimate, plain, 0.1));
        List<Ship> proven = SunkShips.proven(rules, clues, Cell.TOP_LEFT);
        assertThat(layouts).allMatch(layout -> layout.containsAll(proven));
    }

    @Test
    void aSampleOfBlindSalvoIsCloseToTheExactCount() {
        Rules rules = Preset.BLIND_SALVO.rules();
        List<Game> games = Tables.play(Tables.setup(rules, 2, Seas.SEPARATE, Attribution.NAMED), Level.HARD, 1);
        List<Clue> clues = games.get(games.size() - 1).publicView().cluesAbout(Seat.FIRST);
        for (int volleys : new int[] {1, 6, 8}) {
            Evidence evidence = Evidence.of(Geometry.of(rules), clues.subList(0, volleys));
            Odds exact = Counter.count(evidence, 100).orElseThrow();
            Odds estimate = new Estimate(evidence, 0.004, 0).within(1e7).orElseThrow();

            assertClose(estimate, exact, 0.05);
            assertThat(estimate.layouts().doubleValue())
                    .isCloseTo(exact.layouts().doubleValue(), withinPercentage(25));
        }
    }

    private static void assertClose(Odds estimate, Odds exact, double tolerance) {
        for (int cell = 0; cell < exact.cells().size(); cell++) {
            assertThat(estimate.chance(cell)).isCloseTo(exact.chance(cell), within(tolerance));
        }
    }

    /** The answers of a real fleet, and sometimes one that is made up. */
    private static List<Clue> someClues(Rules rules, int largestVolley, Random random) {
        Fleet fleet = FleetGenerator.of(rules).next(random).value().orElse(Fleet.NONE);
        List<Cell> cells = new ArrayList<>(rules.board().cells().stream().toList());
        Collections.shuffle(cells, random);
        List<Clue> clues = new ArrayList<>();
        boolean scans = random.nextBoolean();
        for (int fired = 0, last = random.nextInt(cells.size() - largestVolley); fired <= last; ) {
            while (scans && random.nextInt(3) == 0) {
                Cells scanned = Cells.of(random.ints(1 + random.nextInt(5), 0, cells.size())
                        .mapToObj(cells::get)
                        .toList());
                clues.add(Enumerator.scan(
                        random.nextInt(30) > 0 ? fleet : Fleet.NONE, scanned, Cells.of(cells.subList(0, fired))));
            }
            List<Cell> volley = cells.subList(fired, fired + 1 + random.nextInt(largestVolley));
            Disclosure said = rules.disclosure() == Disclosure.UNTOLD || random.nextInt(4) > 0
                    ? rules.disclosure()
                    : Disclosure.values()[random.nextInt(3)];
            clues.add(
                    random.nextInt(30) > 0
                            ? Enumerator.answer(fleet, volley, Cells.of(cells.subList(0, fired)), said)
                            : new Clue(volley, List.of(Answer.SUNK)));
            fired += volley.size();
        }
        return clues;
    }
}
