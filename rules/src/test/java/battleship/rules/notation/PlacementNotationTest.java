package battleship.rules.notation;

import static battleship.rules.Pictures.ship;
import static battleship.rules.Pictures.why;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.game.Games;
import battleship.rules.placing.Dock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacementNotationTest {
    private static Verdict<Ship> read(Preset preset, String typed) {
        return new PlacementNotation(Dock.empty(preset.rules())).ship(typed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CLASSIC  | A1 down              | Carrier   | A1 A2 A3 A4 A5
            CLASSIC  | a1r                  | Carrier   | A1 B1 C1 D1 E1
            CLASSIC  | destroyer: C2, UP    | Destroyer | C1 C2
            CLASSIC  | Destroyer left 2 c   | Destroyer | B2 C2
            CLASSIC  | Destroyer C1 D1      | Destroyer | C1 D1
            TABLETOP | Destroyer A1 down    | Destroyer | A1 A2
            SHAPES   | L C3 up              | L         | B1 C1 C2 C3
            SHAPES   | I I1 down            | I         | I1 I2 I3 I4
            SHAPES   | I 1 down             | L         | I1 I2 I3 J3
            SHAPES   | dot E5               | Dot       | E5
            """)
    void aShipIsACellAndADirectionOrItsCells(Preset preset, String typed, String name, String cells) {
        assertThat(read(preset, typed).value()).contains(ship(name, cells));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            A1                 | needs a direction
            A1 sideways        | "SIDEWAYS" is not a direction
            Yacht A1 down      | "YACHT" is not a direction (up, down, left, right) or a ship (Carrier,
            Carriers A1 down   | "CARRIERS"
            A1 down left       | one direction
            A1 B1 down         | one cell
            Cruiser down       | No cell
            Cruiser K1 down    | K1 is off the board
            """)
    void aBadPlacementSaysWhy(String typed, String cause) {
        assertThat(why(read(Preset.CLASSIC, typed))).contains(cause);
    }

    @Test
    void theLongestNameThatFitsIsMeant() {
        Shape pair = Shape.straight(2).orElseThrow();
        Rules rules = Preset.CLASSIC.rules().with(List.of(new ShipType("Tug", pair), new ShipType("Tug B2", pair)));

        assertThat(new PlacementNotation(Dock.empty(rules)).ship("tug_b2 A1 A2").value())
                .contains(ship("Tug B2", "A1 A2"));
    }

    @Test
    void aFullFleetHasNoNextShip() {
        Dock full = Dock.empty(Games.HARBOUR).placeAll(Games.FLEET.ships()).orElseThrow();

        assertThat(why(new PlacementNotation(full).ship("A4 right"))).contains("Every ship is placed");
    }
}
