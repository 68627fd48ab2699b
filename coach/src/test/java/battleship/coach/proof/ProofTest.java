package battleship.coach.proof;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.game.Clue;
import battleship.rules.placing.Dock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ProofTest {
    private static final List<List<String>> FLEETS = List.of(
            List.of("Destroyer"),
            List.of("Cruiser"),
            List.of("Cruiser", "Destroyer"),
            List.of("Cruiser", "Submarine"),
            List.of("Cruiser", "Submarine", "Destroyer"));

    private final Map<List<String>, List<Fleet>> everyLayout = new HashMap<>();

    @Test
    void theLayoutsAndEveryCellsShotsAreThoseOfAPlainSearch() {
        compare(1, 150, 8);
    }

    @Test
    @Tag("long")
    void theyAreInManyLargerPositionsToo() {
        compare(2, 1500, 11);
    }

    private void compare(int seed, int positions, int mostLayouts) {
        RandomGenerator random = new SplittableRandom(seed);
        for (int done = 0; done < positions; done++) {
            List<Fleet> all = everyLayout.computeIfAbsent(FLEETS.get(done % FLEETS.size()), ProofTest::onFourByFour);
            Position position = Position.of(4, all.get(random.nextInt(all.size())), List.of());
            while (LayoutsLeft.of(position, mostLayouts).isEmpty()) {
                Cell shot = position.cells().get(random.nextInt(16));
                position = position.tried().contains(shot) ? position : position.after(shot);
            }
            if (position.hitsLeft() > 0) {
                compare(position, all);
            }
        }
    }

    private static void compare(Position position, List<Fleet> all) {
        LayoutsLeft left = LayoutsLeft.of(position, 100).orElseThrow();
        List<Fleet> fitting = all;
        for (int shot = 0; shot < position.clues().size(); shot++) {
            Clue clue = position.clues().get(shot);
            Cells before = position.first(shot).tried();
            fitting = fitting.stream()
                    .filter(fleet -> fleet.answer(clue.cell(), before, Position.RULES.disclosure())
                            .equals(clue.answer()))
                    .toList();
        }
        assertThat(left.fleets()).containsExactlyInAnyOrderElementsOf(fitting);
        Proof proof = Proof.of(left, 1_000_000).orElseThrow();
        Exhaustive plain = new Exhaustive();
        for (Cell cell : left.open()) {
            assertThat(proof.shots(cell))
                    .as("%s after %s", cell, position.log())
                    .isEqualTo((double) plain.shots(fitting, position.tried(), cell) / fitting.size());
        }
        assertThat(Proof.wouldBeTricky(left, 1_000_000)).isEqualTo(proof.isTricky());
    }

    private static List<Fleet> onFourByFour(List<String> names) {
        if (names.isEmpty()) {
            return List.of(Fleet.NONE);
        }
        ShipType type = Dock.empty(Position.RULES).typeNamed(names.get(0)).orElseThrow();
        Cells board = Cells.of(Position.of(4, Fleet.NONE, List.of()).cells());
        List<Fleet> all = new ArrayList<>();
        for (Fleet others : onFourByFour(names.subList(1, names.size()))) {
            for (Ship ship : type.placements(board.without(others.cells()))) {
                all.add(new Fleet(
                        Stream.concat(Stream.of(ship), others.ships().stream()).toList()));
            }
        }
        return all;
    }

    @Test
    void theLikeliestCellNeedNotBeBestAndAllTiesAre() {
        Position spider = destroyerAmong("D1D2D3C3C4E3E4A5B5");

        Proof proof = Proof.quick(spider).orElseThrow();

        assertThat(proof.left().covering(new Cell(3, 2))).isEqualTo(proof.left().mostCovering());
        assertThat(proof.best()).isEqualTo(Codes.cells("D2C3E3"));
        assertThat(proof.isTricky()).isTrue();
        assertThat(proof.cost(new Cell(3, 2))).isEqualTo(1.0 / 7);
    }

    @Test
    void aSearchThatRunsOutOfWorkProvesNothing() {
        assertThat(Proof.of(
                        LayoutsLeft.of(destroyerAmong("D1D2D3C3C4E3E4A5B5"), 7).orElseThrow(), 5))
                .isEmpty();
    }

    private static Position destroyerAmong(String open) {
        Fleet fleet = new Fleet(List.of(Codes.ship("Destroyer", "A5B5")));
        List<Cell> shots = new ArrayList<>(Position.of(5, fleet, List.of()).cells());
        shots.removeAll(Codes.cells(open));
        return Position.of(5, fleet, shots);
    }
}
