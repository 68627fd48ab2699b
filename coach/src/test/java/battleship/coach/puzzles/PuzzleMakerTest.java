package battleship.coach.puzzles;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.coach.proof.Exhaustive;
import battleship.coach.proof.LayoutsLeft;
import battleship.coach.proof.Position;
import battleship.coach.proof.Proof;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.Cell;
import battleship.rules.notation.ShotLog;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.review.PaperOdds;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PuzzleMakerTest {
    @Test
    void aSeedsPuzzlesAreFairAndAgreeWithTheOddsAndWithAPlainSearch() {
        PuzzleMaker maker = new PuzzleMaker(1);
        List<Puzzle> puzzles = Stream.generate(maker::next).limit(4).toList();

        for (Puzzle puzzle : puzzles) {
            Proof proof = puzzle.proof();
            LayoutsLeft left = proof.left();
            ShotLog log = ShotLogFile.parse(String.join("\n", puzzle.position().log()), Position.RULES);
            assertThat(PaperOdds.of(log, Oddsmaker.Patience.ENDLESS)
                            .orElseThrow()
                            .odds()
                            .layouts())
                    .isEqualTo(left.count());
            assertThat(left.open()).allMatch(cell -> proof.cost(cell) == 0 || proof.cost(cell) >= 0.1);
        }
        Proof first = puzzles.get(0).proof();
        Exhaustive plain = new Exhaustive();
        for (Cell cell : first.left().open()) {
            assertThat(first.shots(cell) * first.left().count())
                    .isCloseTo(
                            plain.shots(
                                    first.left().fleets(),
                                    puzzles.get(0).position().tried(),
                                    cell),
                            within(1e-9));
        }
        assertThat(puzzles.get(1).proof().isTricky()).isTrue();
        // These must be the same on every machine.
        assertThat(puzzles.stream().map(puzzle -> puzzle.position().id()).collect(joining(" ")))
                .isEqualTo("5a6d488c e179fbd5 691f6e30 2129b2d1");
        assertThat(new PuzzleMaker(2).next().position())
                .isNotEqualTo(puzzles.get(0).position());
    }
}
