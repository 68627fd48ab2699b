package battleship.coach;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.coach.lessons.Lesson;
import battleship.formats.json.Json;
import battleship.rules.Cell;
import battleship.rules.game.Mark;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LessonsTest {
    private final Learner child = new Learner();

    /** No step can be left with no cell that it takes. */
    @ParameterizedTest
    @EnumSource
    void whoeverTapsAtRandomComesToTheEndAndHearsItsWorth(Lesson lesson) {
        RandomGenerator random = new SplittableRandom(1);
        child.open("lessons-" + Json.word(lesson));
        for (int taps = 0; child.log.now().lessons.isEmpty(); taps++) {
            assertThat(taps).isLessThan(1000);
            if (child.sheet.onCell.isPresent()) {
                child.fire(new Cell(random.nextInt(child.sea().size), random.nextInt(child.sea().size)));
            } else {
                child.choose("Go on");
            }
        }

        assertThat(child.words()).contains("3/3", lesson.worth + " ");
        assertThat(child.open("").words()).contains("Finished: 1 of 7");
    }

    @Test
    void aShotAgainstTheLessonIsRefusedWithTheReasonAndIsNotFired() {
        child.open("lessons-following").fire("A1");

        assertThat(child.words()).contains("Fire right next to a hit.");
        assertThat(child.sea().marks).hasSize(1);
        assertThat(child.fire("C2B2").words()).contains("Not B2: a ship is straight");
    }

    @Test
    void theSlipperyShipIsCaughtOnlyOnTheLastLightCell() {
        child.open("lessons-chessboard").fire("C2").choose("Go on").fire("C2B1D1A2B3D3A4");

        assertThat(child.sea().marks.values()).containsOnly(Mark.MISS);
        assertThat(child.fire("C4").words()).contains("Caught");
    }
}
