package battleship.arena;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScheduleTest {
    @Test
    void pairsAreInTheOrderOfTheEntries() {
        assertThat(Schedule.tables(3, 2)).containsExactly(List.of(0, 1), List.of(0, 2), List.of(1, 2));
        assertThat(Schedule.tables(100, 2)).hasSize(4950).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"8, 8", "5, 3", "9, 8", "20, 3", "20, 4", "20, 8", "33, 5", "100, 3", "100, 8"})
    void everyBotPlaysAsOftenAndMeetsEveryOther(int bots, int seats) {
        int[][] meetings = new int[bots][bots];
        for (List<Integer> table : Schedule.tables(bots, seats)) {
            assertThat(table).hasSize(seats).doesNotHaveDuplicates();
            table.forEach(one -> table.forEach(other -> meetings[one][other]++));
        }

        for (int bot = 0; bot < bots; bot++) {
            int[] others = ArrayUtils.remove(meetings[bot], bot);
            assertThat(meetings[bot][bot]).isEqualTo(meetings[0][0]);
            assertThat(NumberUtils.min(others)).isPositive().isGreaterThanOrEqualTo(NumberUtils.max(others) - 2);
        }
    }
}
