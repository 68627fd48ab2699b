package battleship.solver.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.Verdict;
import battleship.rules.game.Clue;
import battleship.rules.notation.ShotLog;
import battleship.solver.Enumerator;
import battleship.solver.LargeRules;
import battleship.solver.geometry.Geometry;
import battleship.solver.odds.Odds;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.work.Memory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LargeOddsTest {
    private static final Board CORNER = new Board(7, 2);

    /** Three names for one shape. */
    private static final Rules RULES = LargeRules.bending(1, 4)
            .with(List.of("Ash", "Birch", "Cedar").stream()
                    .map(name -> LargeRules.bendingShip(name, 4))
                    .toList());

    private static Verdict<PaperOdds> odds(Rules rules, List<Clue> clues) {
        return PaperOdds.of(new ShotLog(rules, clues), Oddsmaker.Patience.USUAL);
    }

    private static List<Clue> missesBeyondTheCorner() {
        return new ArrayList<>(RULES.board().cells().without(CORNER.cells()).stream()
                .map(cell -> new Clue(cell, Answer.MISS))
                .toList());
    }

    @Test
    void shipsThatShareATypeAreCountedAsTheEnumeratorCountsThem() {
        assertThat(Geometry.of(RULES).types).hasSize(1);
        List<Set<Ship>> layouts = List.copyOf(Enumerator.layouts(RULES.with(CORNER)));
        Random random = new Random(1);
        for (int trial = 0; trial < 24; trial++) {
            Fleet fleet = new Fleet(List.copyOf(layouts.get(random.nextInt(layouts.size()))));
            List<Cell> shots = new ArrayList<>(CORNER.cells().stream().toList());
            Collections.shuffle(shots, random);
            List<Clue> clues = new ArrayList<>();
            int size = 1 + trial / 12 * 3;
            for (int fired = 0; fired + size <= 14 - trial % 5 * 2; fired += size) {
                clues.add(Enumerator.answer(
                        fleet,
                        shots.subList(fired, fired + size),
                        Cells.of(shots.subList(0, fired)),
                        Disclosure.values()[trial % 3]));
            }
            List<Set<Ship>> left = layouts.stream()
                    .filter(layout -> Enumerator.agrees(layout, clues))
                    .toList();
            clues.addAll(missesBeyondTheCorner());

            Odds odds = odds(RULES, clues).orElseThrow().odds();

            assertThat(odds.exact()).isTrue();
            assertThat(odds.layouts()).as("trial %d", trial).isEqualTo(left.size());
            assertThat(odds.cells().get(0))
                    .isEqualTo(left.stream()
                            .filter(layout -> layout.stream()
                                    .anyMatch(ship -> ship.cells().contains(Cell.TOP_LEFT)))
                            .count());
        }
    }

    @Test
    void aShipThatSinksTwiceIsNotTakenForAnotherOfItsShape() {
        List<Clue> clues = missesBeyondTheCorner();
        for (int row = 0; row < 2; row++) {
            for (int column = 0; column < 4; column++) {
                clues.add(new Clue(new Cell(column, row), column < 3 ? Answer.HIT : Answer.sunk("Birch")));
            }
        }

        assertThat(odds(RULES, clues).refusal().orElseThrow().sentence().english())
                .contains("D2 sunk Birch", "no Birch is left afloat");
    }

    @Test
    void aLogThatTellsTooManyShipsApartIsRefusedBeforeAnythingIsAllocated() {
        List<Clue> clues = IntStream.range(0, 8)
                .mapToObj(ship -> new Clue(new Cell(3 * ship, 0), Answer.hit("Ship " + (ship + 1))))
                .toList();
        AtomicLong claimed = new AtomicLong();

        Refusal refusal = Memory.accounting(claimed::set, () -> odds(LargeRules.bending(29, 6), clues))
                .refusal()
                .orElseThrow();

        assertThat(refusal.reason()).isEqualTo(Reason.LIMIT);
        assertThat(refusal.sentence().english()).contains("the limit is 128 MB");
        assertThat(claimed).hasValue(0);
    }
}
