package battleship.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.game.Mark;
import org.junit.jupiter.api.Test;

class ShotLogTest {
    private static final ShotLog EMPTY = ShotLog.empty(Preset.CLASSIC.rules());

    @Test
    void aLogMarksItsShotsAndTakesBackTheLast() {
        ShotLog log = EMPTY.then("A1 miss").then(one -> one.then("B1 hit")).orElseThrow();

        assertThat(log.mark(new Cell(1, 0))).isEqualTo(Mark.HIT);
        assertThat(log.undo().orElseThrow().mark(new Cell(1, 0))).isEqualTo(Mark.UNTRIED);
        assertThat(log.undo().orElseThrow().mark(Cell.TOP_LEFT)).isEqualTo(Mark.MISS);
        assertThat(EMPTY.undo().refusal()).isPresent();
    }

    @Test
    void aCellIsFiredOnOnce() {
        assertThat(EMPTY.then("A1 miss")
                        .then(log -> log.then("1a hit"))
                        .refusal()
                        .orElseThrow()
                        .message())
                .contains("A1 hit repeats", "A1 miss");
    }
}
