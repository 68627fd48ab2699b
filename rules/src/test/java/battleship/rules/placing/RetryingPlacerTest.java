package battleship.rules.placing;

import static battleship.rules.Pictures.ship;
import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Board;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Reason;
import battleship.rules.Refusal;
import battleship.rules.Ship;
import battleship.rules.Spacing;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RetryingPlacerTest {
    private final RandomPlacer placer = new RetryingPlacer(new Random(1));

    @Test
    void everyLayoutIsEquallyLikely() {
        Dock dock = Dock.empty(Preset.SOLO_4.rules().with(new Board(3, 3)));

        Map<Fleet, Long> seen = Stream.generate(() -> placer.complete(dock).orElseThrow())
                .limit(7200)
                .collect(groupingBy(identity(), counting()));

        // 4 edge placements of the large ship leave 7 for the small one, and 2 middle ones leave 4.
        assertThat(seen).hasSize(36);
        double chiSquare = seen.values().stream()
                .mapToDouble(count -> Math.pow(count - 200, 2) / 200)
                .sum();
        assertThat(chiSquare)
                .as("below the 99.9th percentile for 35 degrees of freedom")
                .isLessThan(66.6);
    }

    @Test
    void shipsPlacedByHandStayAndAreNotAddedAgain() {
        Ship cruiser = ship("Cruiser", "A1 A2 A3");

        Fleet fleet = Dock.empty(Preset.NO_TOUCH.rules())
                .place(cruiser)
                .then(placer::complete)
                .orElseThrow();

        assertThat(fleet.ships())
                .contains(cruiser)
                .map(Ship::name)
                .containsExactlyInAnyOrder("Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer");
    }

    @Test
    void aShipWithNoRoomCannotFit() {
        Dock dock = Dock.empty(Preset.SOLO_4.rules().with(new Board(3, 3)).with(Spacing.APART));

        assertThat(dock.place(ship("small", "B1 B2")).then(placer::complete).refusal())
                .map(Refusal::reason)
                .contains(Reason.CANNOT_FIT);
    }

    @Test
    void itGivesUpOnAFleetThatKeepsClashing() {
        Dock dock = Dock.empty(Preset.SOLO_4.rules().with(new Board(3, 2)).with(Spacing.APART));

        assertThat(placer.complete(dock).refusal()).map(Refusal::reason).contains(Reason.GAVE_UP);
    }
}
