package battleship.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.rules.Fleet;
import battleship.rules.Labels;
import battleship.rules.Preset;
import battleship.rules.placing.Dock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FleetFileTest {
    private static final Dock DOCK = Dock.empty(Preset.SHAPES.rules());
    private static final Fleet FLEET = FleetFile.parse("L A1 down\nI D1 right\nDot J10\nDot E5\n", DOCK);

    @Test
    void shipsLieWhereTheFileSays() {
        assertThat(Json.write(FleetJson.ships(FLEET, Labels.COLUMN_LETTERS)))
                .startsWith(
                        "[{\"name\":\"L\",\"cells\":[\"A1\",\"A2\",\"A3\",\"B3\"]},{\"name\":\"I\",\"cells\":[\"D1\",\"E1\",\"F1\",\"G1\"]}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "l a1 DOWN\n\n  i d1 e1 f1 g1 # the long one\n// dots\nDOT j10\ndot e5",
                "Ada's fleet, 25 December 2026\nship,cell,direction\nL,A1,down\n,,\nI,D1,right\nDot,J10,\n\"Dot\",\"E5\",",
                "L\tA1\tdown\nI;D1;right\nDot: J10\nDot\tE5",
                "1. L A1 down\n2. I D1 right\n- Dot J10\n* Dot E5"
            })
    void theSameFleetIsReadHoweverItIsSaved(String text) {
        assertThat(FleetFile.parse(text, DOCK)).isEqualTo(FLEET);
    }

    @Test
    void aFaultGivesItsLineAndCause() {
        assertThatThrownBy(() -> FleetFile.parse("# mine\nL A1 down\nI B1 right", DOCK))
                .hasMessageStartingWith("line 3: The I would touch the L");
        assertThatThrownBy(() -> FleetFile.parse("Yacht A1 down", DOCK)).hasMessageContainingAll("line 1", "YACHT");
        assertThatThrownBy(() -> FleetFile.parse("L down\nI D1 right", DOCK))
                .hasMessageContainingAll("lacks its L", "Line 1", "title");
    }
}
