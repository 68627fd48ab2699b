package battleship.rules.daily;

import static battleship.rules.Pictures.why;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Cell;
import battleship.rules.Contest;
import battleship.rules.Labels;
import battleship.rules.Preset;
import battleship.rules.Refusal;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Game;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DailyTest {
    private static final Daily DAILY = new Daily(LocalDate.of(2026, 12, 25));

    /** Never change these: players of every release must have the same fleet. */
    @ParameterizedTest
    @CsvSource({
        "1969-12-31, A4-E4 G7-G10 C7-E7 H7-H9 I5-J5",
        "2026-12-25, E4-E8 B4-B7 F5-H5 D3-F3 A3-B3",
        "2026-12-26, F1-F5 D2-D5 I1-I3 J3-J5 J7-J8",
        "2027-01-01, C5-C9 D10-G10 H4-H6 G3-I3 F2-F3",
        "2028-02-29, F4-J4 G9-J9 A9-C9 G6-G8 E6-E7",
        "2100-06-15, G2-G6 E9-H9 G1-I1 D6-F6 H3-I3"
    })
    void aDaysFleetIsFixedForGood(LocalDate day, String ships) {
        assertThat(DailyFleet.of(day).ships().stream().map(DailyTest::ends).collect(joining(" ")))
                .isEqualTo(ships);
    }

    /** The exact shares are those of all 30,093,975,536 layouts. The bounds are four standard errors. */
    @Test
    @Tag("long")
    void tenYearsOfFleetsAreAllDifferentAndCoverCellsAsAllLayoutsDo() {
        List<List<Ship>> fleets = DAILY.day()
                .datesUntil(DAILY.day().plusDays(3650))
                .map(day -> DailyFleet.of(day).ships())
                .toList();
        Map<Cell, Long> covered = fleets.stream()
                .flatMap(List::stream)
                .flatMap(ship -> ship.cells().stream())
                .collect(groupingBy(identity(), counting()));

        assertThat(fleets).doesNotHaveDuplicates();
        assertThat(List.of(new Cell(0, 0), new Cell(9, 0), new Cell(0, 9), new Cell(9, 9)))
                .allSatisfy(corner -> assertThat(covered.get(corner) / 3650.0).isCloseTo(0.0800, within(0.018)));
        assertThat(List.of(new Cell(4, 4), new Cell(5, 4), new Cell(4, 5), new Cell(5, 5)))
                .allSatisfy(middle -> assertThat(covered.get(middle) / 3650.0).isCloseTo(0.2136, within(0.027)));
    }

    @Test
    void itsRulesAreClassicForOneAndNameItsDay() {
        assertThat(DAILY.rules().named("classic").with(Contest.BATTLE)).isEqualTo(Preset.CLASSIC.rules());
        assertThat(Daily.of(DAILY.rules())).contains(DAILY);
        assertThat(Daily.of(DAILY.rules().with(Contest.RACE))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"daily", "daily-2026-02-30", "daily-0000-00-00", "daily-9999-99-99", "my 2026-12-25"})
    void houseRulesWithALikeNameAreNoDailyHunt(String name) {
        assertThat(Daily.of(DAILY.rules().named(name))).isEmpty();
    }

    @Test
    void thereAreNoHints() {
        Game game = Game.start(DAILY.setup()).play(DAILY.opening()).orElseThrow();

        assertThat(Hint.due(game.viewFor(Seat.FIRST)).refusal().map(Refusal::sentence))
                .contains(Message.of("daily.no-hints"));
    }

    @Test
    void thereIsNoRematch() {
        assertThat(Daily.objectionsToARematch(DAILY.rules()))
                .map(Refusal::sentence)
                .containsExactly(Message.of("daily.tomorrow"));
    }

    @Test
    void aDateThatDoesNotExistNamesNoHunt() {
        assertThat(Daily.namedIn("2026-02-30 2026-02-28")).containsExactly(new Daily(LocalDate.of(2026, 2, 28)));
    }

    @Test
    void aDateIsGivenWithNothingAroundIt() {
        assertThat(Daily.named("2026-12-25").orElseThrow().day()).hasToString("2026-12-25");
        assertThat(why(Daily.named("2026-12-255"))).contains("is not a date");
    }

    private static String ends(Ship ship) {
        return Labels.COLUMN_LETTERS.name(ship.cells().get(0)) + "-"
                + Labels.COLUMN_LETTERS.name(ship.cells().get(ship.cells().size() - 1));
    }
}
