package battleship.rules.notation;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.Verdict;
import battleship.rules.game.Mark;
import java.util.List;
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

    private static List<String> calls(Verdict<ShotLog> log) {
        return log.orElseThrow().calls().stream()
                .map(call -> call.text(EMPTY.rules().cellNames()))
                .toList();
    }

    @Test
    void aPatrolBoatMakesEveryDestroyerOneOfThree() {
        Verdict<ShotLog> destroyer = EMPTY.then("A1 hit Destroyer");
        Verdict<ShotLog> both = destroyer.then(log -> log.then("C1 hit Patrol Boat"));
        assertThat(calls(destroyer)).containsExactly("A1 hit Destroyer");
        assertThat(calls(both)).containsExactly("A1 hit Cruiser", "C1 hit Destroyer");
        assertThat(calls(both.then(log -> log.then("E1 hit Cruiser")))).startsWith("A1 hit Submarine");
        assertThat(calls(both.then(ShotLog::undo))).containsExactly("A1 hit Destroyer");
    }

    @Test
    void aLineMayHoldSeveralShots() {
        for (String line : List.of("A1 miss; B1 hit", "A1 miss, B1 hit", "A1 miss B1 hit", "1,A1,miss;2,B1,hit")) {
            assertThat(calls(EMPTY.then(line))).containsExactly("A1 miss", "B1 hit");
        }
    }

    @Test
    void aLetterBetweenTwoNumbersNeedsTheFirstToBeTheShots() {
        assertThat(calls(EMPTY.then("1,E,5,miss"))).containsExactly("E5 miss");
        assertThat(EMPTY.then("5,E,1,miss").refusal().orElseThrow().message()).contains("E5 or E1");
    }
}
