package battleship.solver.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Board;
import battleship.rules.Cells;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.game.Setup;
import battleship.rules.game.TargetArea;
import battleship.rules.game.View;
import battleship.rules.port.Heat;
import battleship.solver.aim.DensityTargeting;
import battleship.solver.aim.TargetingByFleet;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    /** The spectators' view at each version. */
    private static List<View> play(Rules rules, int players, Seas seas, Attribution attribution) {
        return play(rules, players, seas, attribution, 3);
    }

    static List<View> play(Rules rules, int players, Seas seas, Attribution attribution, long seed) {
        List<Player> people = Seat.forPlayers(players).stream()
                .map(seat -> Player.person(seat.name()))
                .toList();
        Game game = Game.start(Setup.of(rules, people, seas, attribution).orElseThrow());
        Strategy strategy = new Strategy(Level.EASY, new SplittableRandom(seed));
        List<Computer> computers = game.setup().seats().stream()
                .map(seat -> new Computer(strategy, seat))
                .toList();
        List<View> views = new ArrayList<>(List.of(game.publicView()));
        while (game.publicView().ending().isEmpty()) {
            Seat seat = game.publicView().toMove().get(0);
            game = computers
                    .get(seat.index())
                    .move(game.viewFor(seat))
                    .then(game::play)
                    .orElseThrow();
            views.add(game.publicView());
        }
        return views;
    }

    @ParameterizedTest
    @CsvSource({"SALVO, SEPARATE, NAMED", "RUSSIAN, OVERLAP, NAMED", "CLASSIC, SHARED, ANONYMOUS"})
    void pickingUpFromTheLastShotGivesTheSameChancesAsStartingAgain(Preset preset, Seas seas, Attribution attribution) {
        List<View> views = play(preset.rules(), 3, seas, attribution);
        RoughForecasts forecasts = new RoughForecasts();

        for (View view : views.subList(3, views.size() - 1)) {
            Seat shooter = view.turn().orElseThrow();
            TargetingByFleet<DensityTargeting> fresh =
                    Forecasts.byFleet(shooter, view.setup().owners());
            fresh.catchUp(view);
            for (TargetArea area : view.targetAreas(shooter)) {
                Heat expected = Forecasts.combine(
                        view, area, owner -> Forecasts.Forecast.rough(fresh.targeting(owner, view.setup())));
                assertThat(forecasts.heat(view, shooter, area)).isEqualTo(expected);
            }
        }
    }

    @Test
    void aLongGameIsGradedWithoutGoingOverItsEarlierShots() {
        List<View> views = play(Preset.CLASSIC.rules().with(new Board(22, 22)), 2, Seas.SEPARATE, Attribution.NAMED);
        View last = views.get(views.size() - 1);
        AtomicInteger told = new AtomicInteger();

        Review review = Review.of(last, views::get, told::addAndGet);

        assertThat(last.shots()).hasSizeGreaterThan(Review.MOST_SHOTS_COUNTED).hasSize(told.get());
        assertThat(review.grades()).extracting(Grade::shot).isEqualTo(last.shots());
        assertThat(review.grades())
                .allMatch(grade -> grade.chance() > 0 && grade.cost() >= 0)
                .anyMatch(Grade::isMistake);
    }

    @Test
    void anEstimateCallsNoShotAMistakeByLessThanItsError() {
        List<View> views = play(Preset.BLIND_SALVO.rules(), 2, Seas.SEPARATE, Attribution.NAMED);

        List<Grade> estimated = Review.of(views.get(10), views::get).grades().stream()
                .filter(grade -> !grade.heat().exact())
                .toList();

        assertThat(estimated)
                .anyMatch(Grade::isMistake)
                .allMatch(grade -> !grade.isMistake()
                        || grade.bestChance() - grade.chance()
                                > 2 * grade.heat().error());
    }

    @Test
    void underTotalsLuckComesFromTheTotalsAndOnlyUnfiredCellsAreOnOffer() {
        List<View> views = play(
                Preset.BLIND_SALVO
                        .rules()
                        .with(new Board(5, 5))
                        .with(Preset.SOLO_5.rules().fleet()),
                2,
                Seas.SEPARATE,
                Attribution.NAMED);
        View last = views.get(views.size() - 1);

        Review review = Review.of(last, views::get);

        assertThat(review.card(last.winners().get(0)).hits())
                .isEqualTo(last.rules().fleetCells());
        assertThat(review.grades()).hasSameSizeAs(last.shots()).allSatisfy(grade -> {
            Cells open = views.get(grade.shot().move() - 1)
                    .targetAreas(grade.shot().seat())
                    .get(0)
                    .open();
            assertThat(grade.heat().chances().keySet())
                    .containsExactlyElementsOf(open.stream().toList());
            assertThat(grade.cost()).isNotNegative();
        });
    }
}
