package battleship.formats.fleets;

import static battleship.formats.Written.ship;
import static battleship.formats.Written.why;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Bending;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Shape;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.placing.Dock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShipTest {
    private static Verdict<Ship> read(Preset preset, String typed) {
        return read(preset.rules(), typed);
    }

    private static Verdict<Ship> read(Rules rules, String typed) {
        return place(rules, typed).map(ships -> ships.get(0));
    }

    private static Verdict<List<Ship>> place(Rules rules, String... lines) {
        Verdict<Dock> dock = Verdict.accept(Dock.empty(rules));
        for (String line : lines) {
            dock = dock.then(soFar -> FleetFile.place(line, soFar));
        }
        return dock.map(placed -> placed.placed().ships());
    }

    private static ShipType type(String name, int length) {
        return new ShipType(name, Shape.straight(length).orElseThrow());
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
            CLASSIC  | 2 H1 H               | Destroyer | H1 I1
            CLASSIC  | H1 H 2               | Destroyer | H1 I1
            CLASSIC  | Destroyer H 1 H 2    | Destroyer | H1 H2
            CLASSIC  | Destroyer H-1 H-2    | Destroyer | H1 H2
            CLASSIC  | Destroyer 2 H, 1 H   | Destroyer | H1 H2
            CLASSIC  | Destroyer 2H1H       | Destroyer | H1 H2
            CLASSIC  | B2 F2                | Carrier   | B2 C2 D2 E2 F2
            CLASSIC  | Carrier F2-B2        | Carrier   | B2 C2 D2 E2 F2
            CLASSIC  | A1:A4                | Battleship | A1 A2 A3 A4
            CLASSIC  | A1-3                 | Cruiser   | A1 A2 A3
            CLASSIC  | from a1 to a3        | Cruiser   | A1 A2 A3
            CLASSIC  | 5 B2 H               | Carrier   | B2 C2 D2 E2 F2
            CLASSIC  | 5,B,2,H              | Carrier   | B2 C2 D2 E2 F2
            CLASSIC  | H3 H 3               | Cruiser   | H3 I3 J3
            CLASSIC  | B2 3 V               | Cruiser   | B2 B3 B4
            CLASSIC  | 3:C3:E3              | Cruiser   | C3 D3 E3
            CLASSIC  | B1,E1,4              | Battleship | B1 C1 D1 E1
            CLASSIC  | Submarine (3) C3 E3  | Submarine | C3 D3 E3
            CLASSIC  | 3 Submarine C3 south | Submarine | C3 C4 C5
            CLASSIC  | C3 -> E3 Submarine   | Submarine | C3 D3 E3
            CLASSIC  | H 1 H size 2         | Destroyer | H1 I1
            CLASSIC  | Aircraft Carrier A1 V | Carrier  | A1 A2 A3 A4 A5
            CLASSIC  | patrol boat A1 V     | Destroyer | A1 A2
            CLASSIC  | Destroyer A1-A3      | Cruiser   | A1 A2 A3
            TABLETOP | A1-A3                | Cruiser   | A1 B1 C1
            SOLO_4   | 2 B0 H               | small     | A2 B2
            SOLO_4   | A0 C0                | large     | A1 A2 A3
            RUSSIAN  | 1:E5:E5              | Boat      | E5
            SHAPES   | C3 C6                | I         | C3 C4 C5 C6
            POLISH   | A1 B1 C1 B2          | Battleship | A1 B1 C1 B2
            POLISH   | A1 A2 B2             | Cruiser   | A1 A2 B2
            POLISH   | A1 D1                | Battleship | A1 B1 C1 D1
            CLASSIC  | Cruiser C3 N         | Cruiser   | C1 C2 C3
            CLASSIC  | Cruiser C3 S         | Cruiser   | C3 C4 C5
            CLASSIC  | Cruiser C3 E         | Cruiser   | C3 D3 E3
            CLASSIC  | 3 C3 W               | Cruiser   | A3 B3 C3
            CLASSIC  | Battleship,E,1,E,4   | Battleship | E1 E2 E3 E4
            CLASSIC  | 3 H C3 D3 E3         | Cruiser   | C3 D3 E3
            CLASSIC  | Sub (3) down C3-C5   | Submarine | C3 C4 C5
            CLASSIC  | Destroyer, 2, C3, right, C3 D3 | Destroyer | C3 D3
            CLASSIC  | 7,Destroyer,2,C3,V   | Destroyer | C3 C4
            CLASSIC  | 1. 3 C3 H            | Cruiser   | C3 D3 E3
            SHAPES   | C3 up L              | L         | B1 C1 C2 C3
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
            A1 B1 down         | do not run in the direction
            Destroyer C2 D 2   | could be a size or part of a cell
            2 H 1 H            | could be a size or part of a cell
            H 3 H 5            | could be a size or part of a cell
            Carrier 4 B2 H     | of size 5, not 4
            6 B2 H             | no ship of size 6
            Carrier B2 E2      | B2 to E2 spans 4×1 cells, but the Carrier has 5
            B2 F3              | spans 5×2
            Cruiser A1 A2 A4   | do not make the shape of the Cruiser
            X O O O X O O O O O | --fleet FILE
            Carrier K2 right; Battleship A4 down | K2 is off the board
            B2 right; B1 down  | would overlap the Carrier at B2
            Cruiser 3 4 down   | which is the row
            Cruiser 4 V A1-A3  | of size 3, not 4
            Cruiser A1 Q       | "Q" is left over
            Cruiser Sub A1 V   | "SUB" is left over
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

        assertThat(FleetFile.place("tug_b2 A1 A2", Dock.empty(rules))
                        .orElseThrow()
                        .placed()
                        .ships())
                .contains(ship("Tug B2", "A1 A2"));
    }

    @Test
    void aFullFleetHasNoNextShip() {
        Rules rules = Preset.CLASSIC.rules().with(List.of(type("Tug", 2)));

        assertThat(why(place(rules, "A1 right", "A4 right"))).contains("Every ship is placed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Carrier B2 right; Battleship A4 down",
                "Carrier B2 right, Battleship A4 down.",
                "Carrier B2 F2 Battleship A4 A7",
                "B2 right A4 down",
                "B2:F2 A4:A7",
                "B2-F2, A4-A7",
                "5,B2,H;4,A4,V;",
                "fleet Carrier B2 C2 D2 E2 F2; Battleship A4 A5 A6 A7",
                "{\"ships\":[{\"name\":\"Carrier\",\"cells\":[\"B2\",\"C2\",\"D2\",\"E2\",\"F2\"]},{\"name\":\"Battleship\",\"cells\":[\"A4\",\"A5\",\"A6\",\"A7\"]}]}"
            })
    void aLineMayHoldSeveralShips(String typed) {
        assertThat(place(Preset.CLASSIC.rules(), typed).orElseThrow())
                .containsExactly(ship("Carrier", "B2 C2 D2 E2 F2"), ship("Battleship", "A4 A5 A6 A7"));
    }

    @Test
    void aSizeTakesShipsOfOneShapeInTurnAndNeverChoosesBetweenShapes() {
        assertThat(place(Preset.CLASSIC.rules(), "3 A1 H", "3 A2 H").orElseThrow())
                .containsExactly(ship("Cruiser", "A1 B1 C1"), ship("Submarine", "A2 B2 C2"));
        assertThat(why(read(Preset.SHAPES, "4 C3 down"))).contains("The L and the I both have 4 cells");
        assertThat(why(read(Preset.SHAPES, "L C3 D5"))).contains("not straight");
    }

    @Test
    void moreCellsThanAnyBoardHasAreRefusedByTheirNumber() {
        assertThat(why(read(Preset.CLASSIC, "Carrier" + " A1".repeat(677)))).contains("1 to 676 cells, not 677");
    }

    @Test
    void aForgottenDirectionPlacesNoBoat() {
        assertThat(why(read(Preset.RUSSIAN, "E5"))).contains("Battleship needs a direction");
    }

    @Test
    void aNameThatLooksLikeANumberOrACellIsStillTheName() {
        Rules rules = Preset.CLASSIC.rules().with(List.of(type("B2", 2), type("2", 3), type("Tug", 4)));
        assertThat(read(rules, "2 H1 H").value()).contains(ship("2", "H1 I1 J1"));
        assertThat(read(rules, "H1 down 2").value()).contains(ship("2", "H1 H2 H3"));
        assertThat(read(rules, "2 A1 A2").value()).isEmpty();
        assertThat(read(rules, "B2 B3 down").value()).contains(ship("B2", "B3 B4"));
        assertThat(read(rules, "B2 B5").value()).contains(ship("Tug", "B2 B3 B4 B5"));
    }

    @Test
    void aSecondDestroyerIsExplainedAndNotGuessed() {
        assertThat(why(place(Preset.CLASSIC.rules(), "Destroyer A1 down", "Patrol Boat B1 down")))
                .contains("no Destroyer left", "Destroyer of 3 is the Cruiser");
        assertThat(why(read(Preset.RUSSIAN, "Patrol Boat A1 down"))).contains("PATROL");
    }

    @Test
    void aSemicolonPartsShipsThatWouldAlsoMakeOne() {
        assertThat(place(Preset.CLASSIC.rules(), "A1 A2; A3 A4 A5").orElseThrow())
                .containsExactly(ship("Destroyer", "A1 A2"), ship("Cruiser", "A3 A4 A5"));
    }

    @Test
    void aShipThatBendsHasItsEndsInOneLineAndKeepsItsOtherNames() {
        Rules bending = Preset.CLASSIC
                .rules()
                .with(Preset.CLASSIC.rules().fleet().stream()
                        .map(ship -> ship.with(Bending.BENDS))
                        .toList());

        assertThat(why(read(Preset.POLISH, "Battleship A1 C2"))).contains("in one row or column");
        assertThat(read(bending, "Sub A1 A2 B2").value()).contains(ship("Submarine", "A1 A2 B2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"б1 right", "Б1 Д1", "Battleship б1-д1", "Б1 В1 Г1 Д1", "4 Б1 H", "Б1 H 4"})
    void shipsArePlacedInTheRulesOwnLetters(String typed) {
        Rules russian = Preset.RUSSIAN.rules().with(Letters.of("АБВГДЕЖЗИК"));

        assertThat(read(russian, typed).value()).contains(ship("Battleship", "B1 C1 D1 E1"));
        assertThat(read(russian, "B5 down").value()).isEmpty();
    }
}
