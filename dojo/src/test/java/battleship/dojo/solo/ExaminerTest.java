package battleship.dojo.solo;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.dojo.solo.StudentGame.Quirk;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ExaminerTest {
    private static Report examine(int games, Quirk... quirks) throws Exception {
        Examiner.Plan plan = new Examiner.Plan(OptionalInt.of(games), 1, Duration.ofSeconds(10));
        return new Examiner(StudentGame.with(quirks), plan).examine(() -> {});
    }

    @ParameterizedTest
    @EnumSource(to = "SEEDS_FROM_THE_CLOCK")
    void whatTheAssignmentLeavesOpenPasses(Quirk habit) throws Exception {
        Report report = examine(9, habit);

        assertThat(report.remarks()).isEmpty();
        assertThat(report.isPassed()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NO_EMOJI                 |  1 | GREETING  | It does not say "Welcome to Battleship 🚢"
            ALWAYS_4X4               |  1 | SIZES     | Asked for 5x5, it drew 4 rows of 4
            COLUMNS_FROM_1           |  1 | BOARD     | The columns are labelled from 1
            DEBUG_LEFT_ON            |  1 | BOARD     | The ships show before they are hit
            LETTERS_FOR_MARKS        |  1 | BOARD     | and should be ❗, 🟠 or 🔵
            COLOURS_SWAPPED          |  3 | BOARD     | The colours are swapped
            ROW_AND_COLUMN_SWAPPED   |  1 | BOARD     | changed the mark on
            MISSES_UNMARKED          |  1 | BOARD     | left no mark
            CRASHES_ON_A_BAD_SIZE    |  1 | BAD_INPUT | After the size "huge" it crashed with status 1 (ValueError:
            TAKES_ANY_SIZE           |  1 | BAD_INPUT | It took the size "7"
            CRASHES_OFF_THE_BOARD    |  1 | BAD_INPUT | After the guess "E0" it crashed
            READS_ONE_DIGIT          |  1 | BAD_INPUT | It took the guess "A10"
            SILENT_REFUSAL           |  1 | BAD_INPUT | It did not say that the guess "hello" is not valid
            REFUSAL_CLEARED          |  1 | BAD_INPUT | cleared the screen before the message could be read
            REPEATS_COUNT            |  1 | BAD_INPUT | as another hit
            SAME_FLEET_FOR_EACH_SIZE |  9 | SHIPS     | wrong ships. This 5x5 game has 3 🔵 and 2 🟠, and should have 3 and 4
            OVERLAP                  | 12 | SHIPS     | ships overlapped. This
            SHIPS_CUT_OFF            |  9 | SHIPS     | ships ran off the board
            SHIPS_WRAP               |  6 | SHIPS     | ships ran off the board
            CRASHES_WHILE_PLACING    |  3 | SHIPS     | it once crashed with status 1 (IndexError:
            DIAGONAL_SHIPS           |  6 | SHIPS     | each straight across or down
            FIXED_SHIPS              | 36 | RANDOM    | In 12 games on 4x4 the ships never moved
            ONLY_ACROSS              | 42 | RANDOM    | every large ship lay across
            NEVER_THE_LAST_ROW       | 42 | RANDOM    | no ship touched the last row
            NO_CLEAR                 |  1 | CLEARING  | The last turn's board is still on the screen
            WINS_ONE_HIT_EARLY       |  9 | ENDING    | it ended with a ship still afloat, as here after 4 hits of 5
            NEVER_WINS               |  1 | ENDING    | Every ship was sunk, and the game went on
            NO_FINAL_BOARD           |  3 | ENDING    | It did not draw the final board
            NO_BANNER                |  1 | ENDING    | without showing the banner
            BACKSLASHES_LOST         |  1 | ENDING    | each backslash must be doubled
            NO_EXIT                  |  1 | ENDING    | It did not exit after the banner
            PLAYS_AGAIN              |  1 | ENDING    | It did not exit after the banner
            """)
    void aBugIsNamedAndFailsOnlyItsOwnPoint(Quirk bug, int games, Point point, String named) throws Exception {
        Report report = examine(games, bug);

        assertThat(Stream.of(Point.values()).filter(report::hasFailed))
                .as(String.join("\n", report.lines()))
                .containsExactly(point);
        assertThat(report.remarks().get(0)).contains(named);
    }

    @Test
    void tooFewGamesNeitherPassNorFailTheRandomShips() throws Exception {
        Report report = examine(3, Quirk.FIXED_SHIPS);

        assertThat(report.result(Point.RANDOM)).isEqualTo(Report.Result.UNTESTED);
        assertThat(report.isPassed()).isFalse();
        assertThat(report.lines()).anyMatch(line -> line.startsWith("There were too few games"));
    }

    @Test
    void aFaultComesWithItsScreen() throws Exception {
        assertThat(String.join("\n", examine(1, Quirk.CRASHES_OFF_THE_BOARD).lines()))
                .contains("FAILED    Bad input", "    D - - - -\n", "    E0\n    TypeError");
    }
}
