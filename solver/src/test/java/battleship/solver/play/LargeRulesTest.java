package battleship.solver.play;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.Turn;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Game;
import battleship.rules.game.Seas;
import battleship.rules.placing.Dock;
import battleship.solver.LargeRules;
import battleship.solver.Tables;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Layouts;
import battleship.solver.review.SunkShips;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LargeRulesTest {
    private static final Rules RULES = LargeRules.bending(5, 5).with(new Board(16, 16));

    private static int shotsToWin(Rules rules, Level level) {
        List<Game> games = Tables.play(Tables.setup(rules, 2, Seas.SEPARATE, Attribution.NAMED), level, 1);
        return games.get(games.size() - 1).publicView().tally(Seat.FIRST).shots();
    }

    @ParameterizedTest
    @EnumSource
    void theExpertStillAimsBetterThanChance(Answers answers) {
        Rules rules = RULES.with(Turn.SALVO).withShots(OptionalInt.of(4)).with(answers);
        assertThat(Geometry.of(rules).cost.isLarge).isTrue();

        assertThat(shotsToWin(rules, Level.EXPERT)).isLessThan(shotsToWin(rules, Level.EASY) * 4 / 5);
    }

    @Test
    void aRandomFleetKeepsThePlacedShipsAndNamesTheRest() {
        Fleet first =
                new Layouts(Dock.empty(RULES)).next(new SplittableRandom(1)).orElseThrow();
        Ship third = first.ships().get(2);

        Fleet rest = new Layouts(Dock.empty(RULES).place(third).orElseThrow())
                .next(new SplittableRandom(2))
                .orElseThrow();

        assertThat(rest.ships()).startsWith(third);
        assertThat(Dock.empty(RULES).placeAll(rest.ships()).then(Dock::launch).value())
                .contains(rest);
    }

    @Test
    void aShipsNameSaysNothingOfWhereItLies() {
        Layouts layouts = new Layouts(Dock.empty(RULES));
        SplittableRandom random = new SplittableRandom(1);
        Geometry geometry = Geometry.of(RULES);
        int earlier = 0;
        for (int fleet = 0; fleet < 400; fleet++) {
            int[] placements = geometry.placements(layouts.next(random).orElseThrow(), Cell.TOP_LEFT);
            earlier += placements[0] < placements[4] ? 1 : 0;
        }

        assertThat(earlier).isBetween(160, 240);
    }

    @Test
    void aWreckHasTheNameThatItSankByAndIsNotDrawnWithoutOne() {
        List<Cell> cells = new Board(5, 1).cells().stream().toList();
        List<Clue> hits =
                cells.stream().limit(4).map(cell -> new Clue(cell, Answer.HIT)).toList();
        List<Clue> named = new ArrayList<>(hits);
        named.add(new Clue(cells.get(4), Answer.sunk("Ship 4")));
        List<Clue> unnamed = new ArrayList<>(hits);
        unnamed.add(new Clue(cells.get(4), Answer.SUNK));

        assertThat(SunkShips.proven(RULES, named, Cell.TOP_LEFT)).containsExactly(new Ship("Ship 4", cells));
        assertThat(SunkShips.proven(RULES, unnamed, Cell.TOP_LEFT)).isEmpty();
    }
}
