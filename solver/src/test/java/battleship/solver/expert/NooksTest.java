package battleship.solver.expert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.formats.fleets.FleetFile;
import battleship.rules.Cell;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import battleship.solver.geometry.Geometry;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class NooksTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();
    private static final Geometry SEA = Geometry.of(CLASSIC);
    private static final String OTHERS = "Cruiser D5 right\nSubmarine H1 down\n";

    /** The Destroyer has the Carrier along one side, the Battleship at one end and the rim at the other. */
    private static final String NOOK = OTHERS + "Carrier A6 down\nBattleship B8 right\nDestroyer B9 down";

    private static int[] layout(String fleet) {
        return Arrays.stream(SEA.placements(FleetFile.parse(fleet, Dock.empty(CLASSIC)), Cell.TOP_LEFT))
                .sorted()
                .toArray();
    }

    private static int[] surroundingsOfTheDestroyer(String fleet) {
        int[] inputs = new int[Surroundings.LINES];
        new Surroundings(SEA, Arrays.copyOf(layout(fleet), 4)).describe(layout(fleet)[4], inputs);
        return inputs;
    }

    private static float factorOfTheDestroyer(String fleet) {
        float[] bySlot = new float[SEA.slots().typeOf.length];
        Arrays.fill(bySlot, 1);
        Nooks.trained(SEA).orElseThrow().weigh(Arrays.copyOf(layout(fleet), 4), bySlot);
        return bySlot[SEA.slots().slot(layout(fleet)[4])];
    }

    @Test
    void eachLineTellsWhatItMeetsAndHowSoon() {
        // A ship's side is 3 and the rim 1, with 3 more for each cell between. Each line has ten inputs.
        assertThat(surroundingsOfTheDestroyer(NOOK)).containsExactly(3, 10, 23, 30, 43, 51);
        assertThat(surroundingsOfTheDestroyer(NOOK.replace("B9 down", "G8 right")))
                .containsExactly(0, 17, 20, 37, 45, 57);
        assertThat(Surroundings.tightness(surroundingsOfTheDestroyer(NOOK))).isEqualTo(8);
    }

    @Test
    void aNookWeighsTheSameWhenTheBoardIsMirroredOrTurned() {
        String mirrored =
                "Cruiser E5 right\nSubmarine C1 down\nCarrier J6 down\nBattleship F8 right\nDestroyer I9 down";
        String turned = "Cruiser D4 down\nSubmarine A8 right\nCarrier A1 right\nBattleship C2 down\nDestroyer A2 right";

        assertThat(factorOfTheDestroyer(mirrored)).isCloseTo(factorOfTheDestroyer(NOOK), within(1e-5f));
        assertThat(factorOfTheDestroyer(turned.replace("D4 down", "F4 down")))
                .isCloseTo(factorOfTheDestroyer(NOOK), within(1e-5f));
    }

    @Test
    void theMasterExpectsAShipInANookMoreThanInOpenWater() {
        assertThat(factorOfTheDestroyer(NOOK))
                .isGreaterThan(1.1f * factorOfTheDestroyer(NOOK.replace("B9 down", "D2 right")));
    }

    @Test
    void otherFleetsHaveNoWeights() {
        assertThat(Nooks.trained(Geometry.of(Preset.SHAPES.rules()))).isEmpty();
    }
}
