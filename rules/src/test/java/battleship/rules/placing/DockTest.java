package battleship.rules.placing;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.ship;
import static battleship.rules.Pictures.why;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Direction;
import battleship.rules.Preset;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DockTest {
    private static final Ship CARRIER = ship("Carrier", "A1 A2 A3 A4 A5");
    private static final Dock CLASSIC = Dock.empty(Preset.CLASSIC.rules());

    @Test
    void aPlacedShipIsNoLongerWaiting() {
        Dock dock = CLASSIC.place(CARRIER).orElseThrow();

        assertThat(dock.placed().ships()).containsExactly(CARRIER);
        assertThat(dock.waiting())
                .map(ShipType::name)
                .containsExactly("Battleship", "Cruiser", "Submarine", "Destroyer");
    }

    @Test
    void aShipStaysOnTheBoard() {
        assertThat(why(CLASSIC.place(ship("Destroyer", "J1 K1"))))
                .isEqualTo("The Destroyer would run off the board (A1 to J10).");
        assertThat(why(CLASSIC.place(new Ship("Destroyer", List.of(new Cell(0, -1), cell("A1"))))))
                .contains("off the board");
    }

    @Test
    void shipsNeverOverlap() {
        assertThat(why(CLASSIC.place(CARRIER).then(dock -> dock.place(ship("Destroyer", "A3 B3")))))
                .isEqualTo("The Destroyer would overlap the Carrier at A3.");
    }

    @Test
    void shipsTouchOnlyWhereTheRulesAllow() {
        Ship corner = ship("Destroyer", "B6 C6");

        assertThat(why(CLASSIC.place(CARRIER).then(dock -> dock.place(corner)))).isEqualTo("accepted");
        assertThat(why(Dock.empty(Preset.NO_TOUCH.rules()).place(CARRIER).then(dock -> dock.place(corner))))
                .startsWith("The Destroyer would touch the Carrier at B6");
    }

    @Test
    void aShipHasItsOwnShape() {
        assertThat(why(CLASSIC.place(ship("Cruiser", "A1 A2")))).contains("Cruiser", "3");
        assertThat(why(CLASSIC.place(ship("Cruiser", "A1 A2 B2")))).contains("shape");
        assertThat(why(CLASSIC.place(ship("Cruiser", "A1 A2 A2")))).contains("shape");
    }

    @Test
    void eachShipIsPlacedOnce() {
        assertThat(why(CLASSIC.place(CARRIER).then(dock -> dock.place(ship("Carrier", "C1 C2 C3 C4 C5")))))
                .isEqualTo("There is no Carrier left to place.");
        assertThat(why(CLASSIC.place(ship("Yacht", "A1")))).contains("\"Yacht\"", "Carrier, Battleship");
    }

    @Test
    void aTwinWaitsForItsOwnPlacement() {
        Dock dock = Dock.empty(Preset.SHAPES.rules()).place(ship("dot", "A1")).orElseThrow();

        assertThat(dock.waiting()).map(ShipType::name).containsExactly("L", "I", "Dot");
        assertThat(dock.placed().ships()).containsExactly(ship("Dot", "A1"));
    }

    @Test
    void undoTakesBackTheLastShip() {
        Dock one = CLASSIC.place(CARRIER).orElseThrow();

        assertThat(one.place(ship("Destroyer", "C1 C2")).then(Dock::undo).value())
                .contains(one);
        assertThat(why(CLASSIC.undo())).contains("no ship to take back");
    }

    @Test
    void aFleetSailsOnlyWhenItIsWhole() {
        assertThat(why(CLASSIC.placeAll(List.of(CARRIER)).then(Dock::launch)))
                .isEqualTo("The fleet lacks its Battleship.");
    }

    @Test
    void theCellsRoundAShipStayOnTheBoard() {
        assertThat(CLASSIC.around(ship("Destroyer", "I10 J10"))).hasToString("[H9, I9, J9, H10]");
        assertThat(CLASSIC.around(new Ship("Destroyer", Direction.UP.body(cell("A1"), 2))))
                .hasToString("[B1, A2, B2]");
    }

    @Test
    void aFirstCellHasRoomForTheShipInSomeDirection() {
        Dock narrow = Dock.empty(Preset.SHAPES.rules().with(new Board(2, 3)));
        assertThat(narrow.firstCells(narrow.waiting().get(0))).hasToString("[A1, B3]");
        assertThat(narrow.firstCells(narrow.waiting().get(1))).isEqualTo(Cells.NONE);
    }

    @Test
    void aRandomShipTakesAnyPlacementThatIsLeft() {
        Dock dock = Dock.empty(Preset.SHAPES.rules().with(new Board(3, 2)))
                .place(ship("Dot", "A1"))
                .orElseThrow();
        Random random = new Random(1);
        assertThat(Stream.generate(() -> dock.randomShip("Dot", random).orElseThrow())
                        .limit(20))
                .containsOnly(ship("Dot", "C1"), ship("Dot", "C2"));
        assertThat(why(dock.randomShip("I", random))).contains("no room for the I");
        assertThat(why(dock.place(ship("Dot", "C1")).then(full -> full.randomShip("Dot", random))))
                .isEqualTo("There is no Dot left to place.");
    }

    @Test
    void theFreeCellsLeaveOutShipsAndTheirMargins() {
        assertThat(CLASSIC.place(CARRIER).orElseThrow().freeCells().size()).isEqualTo(95);
        assertThat(Dock.empty(Preset.NO_TOUCH.rules())
                        .place(CARRIER)
                        .orElseThrow()
                        .freeCells()
                        .size())
                .isEqualTo(88);
    }
}
