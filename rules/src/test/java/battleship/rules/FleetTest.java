package battleship.rules;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.fleet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class FleetTest {
    private static final Fleet FLEET = fleet("""
            C C C
            D D .
            """, "Cruiser", "Destroyer");

    @Test
    void aShotAtWaterMisses() {
        assertThat(FLEET.answer(cell("C2"), Cells.NONE, Disclosure.EVERY_HIT)).isEqualTo(Answer.MISS);
    }

    @Test
    void aShotAtAShipHits() {
        assertThat(FLEET.answer(cell("A2"), Cells.NONE, Disclosure.WHEN_SUNK))
                .isEqualTo(new Answer(Result.HIT, Optional.empty()));
    }

    @Test
    void theLastIntactCellSinksTheShip() {
        assertThat(FLEET.answer(cell("A2"), Cells.of(cells("B2")), Disclosure.WHEN_SUNK))
                .isEqualTo(new Answer(Result.SUNK, Optional.of("Destroyer")));
    }

    @Test
    void hitsOnATouchingShipDoNotHelpSinkIt() {
        assertThat(FLEET.answer(cell("A1"), Cells.of(cells("B1 A2 B2")), Disclosure.EVERY_HIT))
                .isEqualTo(new Answer(Result.HIT, Optional.of("Cruiser")));
    }

    @Test
    void aFleetAndItsCellsPrintAsAPlayerWritesThem() {
        assertThat(FLEET).hasToString("[Cruiser A1 B1 C1, Destroyer A2 B2]");
        assertThat(FLEET.cells()).hasToString("[A1, B1, C1, A2, B2]");
        assertThat(new Cell(2, -1)).hasToString("(2, -1)");
    }

    @Test
    void theOrderOfAShipsCellsDoesNotMatter() {
        assertThat(new Ship("Tug", cells("B1 A1"))).isEqualTo(new Ship("Tug", cells("A1 B1")));
    }
}
