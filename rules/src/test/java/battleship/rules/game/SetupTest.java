package battleship.rules.game;

import static battleship.rules.Pictures.why;
import static battleship.rules.game.Games.players;
import static battleship.rules.game.Games.setup;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SetupTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();

    @ParameterizedTest
    @CsvSource({
        "CLASSIC, 1, SEPARATE, NAMED, 'classic has 2 to 8 players, not 1'",
        "CLASSIC, 9, SEPARATE, NAMED, 'classic has 2 to 8 players, not 9'",
        "SOLO_4, 2, SEPARATE, NAMED, 'solo-4 has 1 player, not 2'",
        "RACE, 3, SHARED, NAMED, owned by nobody",
        "RACE, 3, OVERLAP, NAMED, owned by nobody",
        "CLASSIC, 3, SEPARATE, ANONYMOUS, shared or overlapping seas",
        "SALVO, 3, SHARED, ANONYMOUS, volley",
        "SALVO, 8, OVERLAP, NAMED, accepted",
        "RUSSIAN, 3, OVERLAP, ANONYMOUS, accepted"
    })
    void aCombinationWithNoMeaningIsRefusedWithTheReason(
            Preset preset, int count, Seas seas, Attribution attribution, String reason) {
        assertThat(why(Setup.of(preset.rules(), players(count), seas, attribution)))
                .contains(reason);
    }

    @Test
    void rulesAndNamesAreCheckedToo() {
        assertThat(why(Setup.of(CLASSIC.with(new Board(1, 1)), players(2)))).contains("2 to 26");
        assertThat(why(Setup.of(CLASSIC, List.of(Player.person("Ada"), Player.person("B\no")))))
                .contains("control");
    }

    @Test
    void theChartOfOverlappingSeasHasTheSameLimitAsABoard() {
        assertThat(why(Setup.of(CLASSIC.with(new Board(12, 10)), players(8), Seas.OVERLAP, Attribution.NAMED)))
                .contains("30×25", "26×26");
        assertThat(why(Setup.of(CLASSIC.with(new Board(10, 12)), players(8), Seas.OVERLAP, Attribution.NAMED)))
                .contains("25×30");
        assertThat(setup(CLASSIC.with(new Board(11, 11)), 8, Seas.OVERLAP, Attribution.NAMED)
                        .chart()
                        .board())
                .isEqualTo(new Board(26, 26));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8})
    void overlappingWatersFormARingHalfABoardApart(int count) {
        Setup setup = setup(CLASSIC, count, Seas.OVERLAP, Attribution.NAMED);
        List<Cell> corners =
                setup.seats().stream().map(seat -> setup.waters(seat).corner()).toList();

        assertThat(corners).doesNotHaveDuplicates();
        for (Cell corner : corners) {
            Cell gap = corner.minus(corners.get((corners.indexOf(corner) + 1) % count));
            assertThat(Math.max(Math.abs(gap.column()), Math.abs(gap.row()))).isEqualTo(5);
        }
    }

    @Test
    void aRematchMovesEveryoneUpASeat() {
        assertThat(setup(CLASSIC, 3, Seas.SHARED, Attribution.NAMED).rematch().players())
                .containsExactly(Player.person("Bo"), Player.person("Cy"), Player.person("Ada"));
    }
}
