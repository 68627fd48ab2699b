package battleship.rules.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyLogTest {
    private static final Daily TODAY = new Daily(LocalDate.of(2026, 12, 25));

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            days in a row                    | 23 sunk, 24 sunk, 25 begun, 25 sunk   | 3
            today is still to play           | 23 sunk, 24 sunk                      | 2
            today is under way               | 23 sunk, 24 sunk, 25 begun            | 2
            today was resigned               | 23 sunk, 24 sunk, 25 resigned         | 0
            yesterday was missed             | 22 sunk, 23 sunk                      | 0
            yesterday was left unfinished    | 23 sunk, 24 begun, 25 sunk            | 1
            yesterday was resigned           | 23 sunk, 24 resigned, 25 sunk         | 1
            finished after midnight          | 24 begun, 25 begun, 24 sunk, 25 sunk  | 2
            a clock set back to a missed day | 23 sunk, 25 sunk, 24 sunk             | 1
            a clock that was once ahead      | 31 sunk, 24 sunk, 25 sunk             | 2
            a second ending                  | 24 sunk, 25 resigned, 25 sunk         | 0
            a line that is there twice       | 25 sunk, 25 sunk                      | 1
            yesterday was played today       | 23 sunk, 24 late, 24 sunk, 25 sunk    | 1
            a past day was resigned          | 24 sunk, 25 sunk, 09 late, 09 resigned  | 2
            damaged lines                    | 24 sunk, 99 sunk, 25 su, 25 sunk x    | 1
            """)
    void theStreak(String story, String december, int streak) {
        assertThat(log(december).streak(TODAY)).isEqualTo(streak);
    }

    @Test
    void aStreakRunsIntoANewYear() {
        assertThat(new DailyLog(List.of("2026-12-31 sunk", "2027-01-01 sunk"))
                        .streak(new Daily(LocalDate.of(2027, 1, 1))))
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            23 sunk                        | One fleet for everyone today, and one try.
            24 sunk, 25 begun              | Today's hunt is under way. Your streak is 1 day.
            24 sunk, 25 begun, 25 sunk     | You sank today's fleet. Your streak is 2 days.
            25 begun, 25 resigned, 25 sunk | You resigned today's hunt.
            """)
    void theSummary(String december, String words) {
        assertThat(log(december).summary(TODAY).english()).isEqualTo(words);
    }

    @Test
    void theBestStreakOutlastsItsEndAndTakesNoPastDay() {
        assertThat(log("10 sunk, 11 sunk, 12 sunk, 13 late, 13 sunk, 24 sunk").bestStreak())
                .isEqualTo(3);
    }

    @Test
    void theCalendarHasEachDayOnceWithItsFirstScore() {
        assertThat(log("25 begun, 25 sunk, 25 shots 47 par 40, 25 shots 17 par 40, 24 late, 24 begun")
                        .days())
                .containsExactly(
                        new DailyLog.Day(TODAY.dayBefore(), Progress.BEGUN, Start.LATE, Optional.empty()),
                        new DailyLog.Day(TODAY, Progress.SUNK, Start.ON_THE_DAY, Optional.of(new Score(47, 40))));
    }

    @Test
    void aPastDayMayBePlayedButIsMarkedAndAFutureOneMayNot() {
        assertThat(DailyLog.linesForBeginning(TODAY.dayBefore(), TODAY)).containsExactly("2026-12-24 late");
        assertThat(DailyLog.linesForBeginning(TODAY, TODAY)).isEmpty();
        assertThat(TODAY.dayBefore().playableOn(TODAY).refusal()).isEmpty();
        assertThat(TODAY.playableOn(TODAY.dayBefore()).refusal()).isPresent();
        assertThat(Daily.named("2026-02-30").refusal()).isPresent();
    }

    @Test
    void aScoreIsReadBackFromItsLine() {
        String line = DailyLog.lineFor(TODAY, new Score(47, 40));

        assertThat(line).isEqualTo("2026-12-25 shots 47 par 40");
        assertThat(new DailyLog(List.of("2026-12-25 sunk", line)).days().get(0).score())
                .contains(new Score(47, 40));
    }

    private static DailyLog log(String december) {
        return new DailyLog(
                Arrays.stream(december.split(", ", -1)).map("2026-12-"::concat).toList());
    }
}
