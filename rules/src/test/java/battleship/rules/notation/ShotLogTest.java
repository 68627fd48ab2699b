package battleship.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.game.Clue;
import battleship.rules.game.Mark;
import battleship.rules.presentation.Marks;
import battleship.rules.presentation.Wrecks;
import org.junit.jupiter.api.Test;

class ShotLogTest {
    private static final ShotLog EMPTY = ShotLog.empty(Preset.CLASSIC.rules());

    private static final Clue MISS = new Clue(Cell.TOP_LEFT, Answer.MISS);

    @Test
    void aLogMarksItsShots() {
        ShotLog log = EMPTY.then(MISS)
                .then(one -> one.then(new Clue(new Cell(1, 0), Answer.HIT)))
                .orElseThrow();

        assertThat(Marks.of(log.rules(), log.clues(), Wrecks.UNSOUGHT).at(Cell.TOP_LEFT))
                .isEqualTo(Mark.MISS);
        assertThat(Marks.of(log.rules(), log.clues(), Wrecks.UNSOUGHT).at(new Cell(1, 0)))
                .isEqualTo(Mark.HIT);
        assertThat(Marks.of(log.rules(), log.clues(), Wrecks.UNSOUGHT).at(new Cell(2, 0)))
                .isEqualTo(Mark.UNTRIED);
    }

    @Test
    void aCellIsFiredOnOnce() {
        assertThat(EMPTY.then(MISS)
                        .then(log -> log.then(new Clue(Cell.TOP_LEFT, Answer.HIT)))
                        .refusal()
                        .orElseThrow()
                        .message())
                .contains("A1 hit repeats", "A1 miss");
    }
}
