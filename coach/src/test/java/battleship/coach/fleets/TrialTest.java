package battleship.coach.fleets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.coach.proof.Codes;
import battleship.coach.proof.Position;
import battleship.solver.FleetGenerator;
import battleship.solver.play.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrialTest {
    @Test
    void aFleetInTheMiddleSinksSoonerThanOneOnTheRimButNotAtRandom() {
        Trial middle = firstStep("C4G4,D5G5,D6F6,D7F7,E3F3");
        Trial rim = firstStep("A1E1,G1J1,A8A10,H10J10,J4J5");

        assertThat(middle.of(Level.HARD).own().mean())
                .isLessThan(rim.of(Level.HARD).own().mean() - 10);
        for (Trial.Figure easy :
                List.of(middle.of(Level.EASY).own(), rim.of(Level.EASY).random())) {
            assertThat(easy.mean()).isCloseTo(17 * 101 / 18.0, within(3 * easy.error()));
            assertThat(easy.error()).isBetween(0.4, 1.3);
        }
        assertThat(rim.of(Level.EXPERT).isReady()).isFalse();
    }

    private static Trial firstStep(String fleet) {
        Trial trial = new Trial(Codes.fleet(fleet), new SplittableRandom(1));
        trial.step();
        return trial;
    }

    @Test
    void theFiguresForRandomFleetsAreTrue() throws IOException {
        RandomGenerator random = new SplittableRandom(1);
        FleetGenerator fleets = FleetGenerator.of(Position.RULES);
        long onRim = Stream.generate(() -> fleets.next(random).orElseThrow())
                .limit(4000)
                .flatMap(fleet -> fleet.ships().stream())
                .filter(ship -> ship.cells().stream().anyMatch(Position::isOnRim))
                .count();

        assertThat(onRim / 20_000.0).isCloseTo(Habits.SHIPS_ON_RIM, within(0.012));
        assertThat(Files.readString(Path.of("../docs/solver.md")))
                .contains(Trial.EXPERT_AT_RANDOM.mean() + " ± " + Trial.EXPERT_AT_RANDOM.error());
    }
}
