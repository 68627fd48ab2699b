package battleship.solver.review;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.solver.placing.Layouts;
import battleship.solver.play.Computer;
import battleship.solver.play.Level;
import battleship.solver.play.Strategy;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StandingTest {
    private static List<View> play(Rules rules, long seed, Level... levels) {
        List<Player> players = Seat.forPlayers(levels.length).stream()
                .map(seat -> Player.person(seat.name()))
                .toList();
        Game game = Game.start(Setup.of(rules, players).orElseThrow());
        SplittableRandom random = new SplittableRandom(seed);
        Map<Seat, Computer> computers = new HashMap<>();
        List<View> views = new ArrayList<>(List.of(game.publicView()));
        while (game.publicView().ending().isEmpty()) {
            Seat due = game.publicView().toMove().get(0);
            game = computers
                    .computeIfAbsent(
                            due,
                            seat -> new Computer(
                                    new Strategy(seat == Seat.NOBODY ? Level.EASY : levels[seat.index()], random),
                                    seat))
                    .move(game.viewFor(due))
                    .then(game::play)
                    .orElseThrow();
            views.add(game.publicView());
        }
        return views;
    }

    private static View last(List<View> views) {
        return views.get(views.size() - 1);
    }

    private static Review.Card hunt(Level level, long seed) {
        List<View> views = play(Preset.SOLO_6.rules(), seed, level);
        return Review.of(last(views), views::get).card(Seat.FIRST);
    }

    @Test
    void accuracyPutsTheLevelsInOrder() {
        List<Double> means = Stream.of(Level.EASY, Level.MEDIUM, Level.EXPERT)
                .map(level -> IntStream.range(0, 4)
                        .map(seed -> Accuracy.of(hunt(level, seed)).orElseThrow())
                        .average()
                        .orElseThrow())
                .toList();

        assertThat(means.get(1)).isBetween(means.get(0) + 5, means.get(2) - 5);
    }

    @Test
    void theSameChoiceIsAsAccurateWhetherItHitsOrMisses() {
        Map<Luck, Set<Integer>> accuracies = new EnumMap<>(Luck.class);
        Setup setup =
                Setup.of(Preset.SOLO_4.rules(), List.of(Player.person("Ada"))).orElseThrow();
        for (int seed = 0; seed < 20; seed++) {
            Fleet fleet = new Layouts(setup.dock(Seat.NOBODY))
                    .next(new SplittableRandom(seed))
                    .orElseThrow();
            Game before =
                    Game.start(setup).play(new Move.Place(Seat.NOBODY, fleet)).orElseThrow();
            Game after = before.play(new Move.Fire(Seat.FIRST, Optional.empty(), List.of(Cell.TOP_LEFT)))
                    .orElseThrow();
            Review.Card card =
                    Review.ofLastVolley(after.publicView(), before.publicView()).card(Seat.FIRST);
            accuracies
                    .computeIfAbsent(Luck.of(card), luck -> new HashSet<>())
                    .add(Accuracy.of(card).orElseThrow());
        }

        assertThat(accuracies).containsOnlyKeys(Luck.EVEN, Luck.LUCKY);
        assertThat(accuracies.get(Luck.LUCKY)).hasSize(1).isEqualTo(accuracies.get(Luck.EVEN));
        assertThat(Accuracy.of(new Review.Card(List.of(), List.of()))).isEmpty();
    }

    @Test
    void betweenTwoTheLeadIsTheDifferenceInHits() {
        for (Preset preset : List.of(Preset.SALVO, Preset.RACE)) {
            List<View> views = play(preset.rules(), 1, Level.EASY, Level.MEDIUM);
            View end = last(views);

            assertThat(Lead.in(end)).isNotEmpty().allSatisfy(lead -> {
                View then = views.get(end.shots().get(lead.shot()).move());
                int ahead =
                        then.tally(Seat.FIRST).hits() - then.tally(Seat.SECOND).hits();
                assertThat(lead.bySeat()).containsExactly(ahead, -ahead);
            });
        }
    }
}
