package battleship.benchmarks.training;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Board;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.solver.expert.Nooks;
import battleship.solver.expert.Surroundings;
import battleship.solver.geometry.Geometry;
import battleship.solver.placing.Prior;
import org.junit.jupiter.api.Test;

class NookTrainingTest {
    @Test
    void aShooterWhoExpectsUniformFleetsLearnsToLookInTheCorners() {
        Rules classic = Preset.CLASSIC.rules();
        Geometry geometry =
                Geometry.of(classic.with(new Board(6, 6)).with(classic.fleet().subList(3, 5)));
        Nooks nooks = new Nooks(geometry, new NookTraining(Prior.uniform(geometry)).run(600));
        Surroundings empty = new Surroundings(geometry, new int[0]);
        int[] corner = new int[Surroundings.LINES];
        int[] middle = new int[Surroundings.LINES];
        int[] overTheMiddle = geometry.over[2 * 6 + 2];

        empty.describe(geometry.firstPlacement[1], corner);
        empty.describe(overTheMiddle[overTheMiddle.length - 1], middle);

        assertThat(nooks.logarithm(0, corner)).isGreaterThan(nooks.logarithm(0, middle) + 0.2f);
    }
}
