package battleship.benchmarks.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Board;
import battleship.rules.Disclosure;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Prior;
import org.junit.jupiter.api.Test;

class SmallBoardTest {
    private static final Rules TWO_SHIPS = Preset.SOLO_4.rules().with(Disclosure.WHEN_SUNK);
    private static final Rules ONE_SHIP = TWO_SHIPS.with(TWO_SHIPS.fleet().subList(1, 2));

    /** The first shot hits half the time. Then either of two cells is the other half; after a miss, the far corner is sure. */
    @Test
    void theExactValueOfTheSmallestBoardIsThreeShots() {
        assertThat(new ExactGame(ONE_SHIP.with(new Board(2, 2))).value()).isCloseTo(3, within(1e-6));
    }

    @Test
    void fictitiousPlayComesNearToTheExactValueFromBothSides() {
        Rules rules = ONE_SHIP.with(new Board(3, 3));
        Geometry geometry = Geometry.of(rules);
        ExactGame game = new ExactGame(rules);
        double value = game.value();

        SmallBoard.Guarantee uniform = SmallBoard.guarantee(game, Prior.uniform(geometry), false, 100);
        SmallBoard.Guarantee trained =
                SmallBoard.guarantee(game, new FictitiousPlay(geometry).run(6000, true), true, 300);

        assertThat(trained.lasts()).isBetween(value - 0.15, value + 1e-6);
        assertThat(trained.needs()).isCloseTo(value, within(0.3)).isLessThan(uniform.needs());
    }
}
