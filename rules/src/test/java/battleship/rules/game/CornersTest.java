package battleship.rules.game;

import static battleship.rules.Pictures.ship;
import static battleship.rules.Pictures.why;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.picture;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Contest;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Shape;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.placing.Dock;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CornersTest {
    private static final Rules CORNERS = HARBOUR.with(Spacing.CORNERS);
    private static final ShipType SEAPLANE =
            new ShipType("Seaplane", Shape.drawn(".#.\n#.#").orElseThrow());

    private static String afterSinkingASeaplane(Spacing spacing) {
        Setup setup = Games.setup(
                HARBOUR.with(List.of(SEAPLANE)).with(spacing).with(Contest.SOLO), 1, Seas.SEPARATE, Attribution.NAMED);
        Game game = Game.start(setup)
                .play(new Move.Place(Seat.NOBODY, new Fleet(List.of(ship("Seaplane", "B1 A2 C2")))))
                .orElseThrow();
        return picture(fire(game, "B1", "A2", "C2").publicView().knowing(Optional.empty()), Seat.NOBODY);
    }

    @Test
    void shipsMayMeetAtACornerButNotAlongAnEdge() {
        Dock dock = Dock.empty(CORNERS).place(ship("Tug", "A1 B1")).orElseThrow();

        assertThat(dock.place(ship("Boat", "C2")).refusal()).isEmpty();
        assertThat(why(dock.place(ship("Boat", "B2")))).endsWith("at B2. Ships may meet only at a corner.");
    }

    @Test
    void aWreckProvesOnlyTheWaterAlongItsEdges() {
        assertThat(picture(fire(battle(CORNERS, 2), "A1", "A4", "B1").publicView(), Seat.SECOND))
                .startsWith("# # ~ .\n~ ~ . .\n");
    }

    @Test
    void whereShipsKeepApartAWreckHoldsTogetherAtItsCorners() {
        assertThat(afterSinkingASeaplane(Spacing.APART)).startsWith("~ # ~ ~\n# ~ # ~\n~ ~ ~ ~\n");
    }

    @Test
    void whereTheyMayMeetAHitAcrossACornerCouldBeAnothersShip() {
        assertThat(afterSinkingASeaplane(Spacing.CORNERS)).startsWith(". X ~ .\nX ~ # ~\n. . ~ .\n");
    }

    @Test
    void theBrazilianFleetHasFiveSeaplanes() {
        assertThat(Preset.BRAZILIAN.rules().fleet())
                .filteredOn(SEAPLANE::equals)
                .hasSize(5);
        assertThat(Preset.BRAZILIAN.rules().fleetCells()).isEqualTo(38);
    }
}
