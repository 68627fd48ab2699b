package battleship.rules.daily;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.View;
import battleship.rules.notation.RuleBook;
import battleship.rules.presentation.AgainstPar;
import battleship.rules.presentation.Status;
import battleship.rules.words.Message;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyResultTest {
    private static final Daily DAILY = new Daily(LocalDate.of(2026, 12, 25));
    private static final List<Cell> SHIPS =
            DailyFleet.of(DAILY.day()).cells().stream().toList();
    private static final List<Cell> WATER =
            DAILY.rules().board().cells().without(DailyFleet.of(DAILY.day()).cells()).stream()
                    .toList();

    @Test
    void theSameScoreLooksTheSameWhereverAndWheneverTheHitsCame() {
        assertThat(shared(firing(SHIPS.subList(1, 17), WATER.subList(0, 30), SHIPS.subList(0, 1))))
                .isEqualTo(shared(firing(WATER.subList(50, 80), SHIPS, List.of())))
                .isEqualTo("""
                        Battleship daily hunt 2026-12-25
                        Sunk in 47 shots, par 40
                        💥💥💥💥💥
                        🟦🟦🟦🟦🟦🟦🟦🟦🟥🟥
                        🔥 2-day streak""");
    }

    @Test
    void resigningEarlyIsNotUnderPar() {
        Game game = firing(DailyFleet.of(DAILY.day()).ships().get(0).cells(), WATER.subList(0, 1), List.of());

        assertThat(shared(game.play(Move.Resign.by(Seat.FIRST)).orElseThrow())).isEqualTo("""
                        Battleship daily hunt 2026-12-25
                        Resigned after 6 shots, par 40
                        💥🚢🚢🚢🚢
                        🟦🟦⬜⬜⬜⬜⬜⬜⬜
                        No streak""");
    }

    @ParameterizedTest
    @CsvSource({"17, 🟦🟦🟦🟦⭐", "19, 🟦🟦🟦🟦⭐", "20, 🟦🟦🟦🟦", "21, 🟦🟦🟦🟦🟥", "25, 🟦🟦🟦🟦🟥", "26, 🟦🟦🟦🟦🟥🟥"
    })
    void oneShotEitherSideOfParShows(int shots, String squares) {
        assertThat(new DailyResult(DAILY, Progress.SUNK, shots, List.of(), 20, Message.of("daily.late"))
                        .lines()
                        .get(3)
                        .english())
                .isEqualTo(squares);
    }

    @ParameterizedTest
    @CsvSource({
        "SUNK, 43, WON, 3 under par!",
        "SUNK, 46, WON, Level with par!",
        "SUNK, 95, CALM, 49 over par",
        "RESIGNED, 5, CALM, Game over"
    })
    void onlyParOrBetterIsAWin(Progress progress, int shots, Status.Mood mood, String headline) {
        Status status =
                AgainstPar.status(new DailyResult(DAILY, progress, shots, List.of(), 46, Message.of("daily.late")));

        assertThat(status.mood()).isEqualTo(mood);
        assertThat(status.headline().english()).isEqualTo(headline);
    }

    @Test
    void untilParIsKnownASunkFleetIsNoWin() {
        View end = firing(WATER, SHIPS, List.of()).viewFor(Seat.FIRST);

        assertThat(Status.of(end).mood()).isEqualTo(Status.Mood.CALM);
        assertThat(Status.of(end).headline().english()).isEqualTo("Fleet sunk");
        assertThat(RuleBook.name(end.rules()).english()).isEqualTo("Daily hunt, 2026-12-25");
    }

    private static Game firing(List<Cell> first, List<Cell> then, List<Cell> last) {
        Game game = Game.start(DAILY.setup()).play(DAILY.opening()).orElseThrow();
        for (Cell cell : Stream.of(first, then, last).flatMap(List::stream).toList()) {
            game = game.play(new Move.Fire(Seat.FIRST, Optional.empty(), List.of(cell)))
                    .orElseThrow();
        }
        return game;
    }

    private static String shared(Game over) {
        View end = over.publicView();
        DailyLog log = new DailyLog(List.of("2026-12-24 sunk", DailyLog.lineFor(DAILY, end)));
        return DailyResult.of(DAILY, end, 40, log).lines().stream()
                .map(Message::english)
                .collect(joining("\n"));
    }
}
