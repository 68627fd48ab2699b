package battleship.rules.game;

import static battleship.rules.Pictures.cells;
import static battleship.rules.game.Games.HARBOUR;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Seat;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ClueTest {
    private static final Clue VOLLEY =
            new Clue(cells("A1 B1 D3"), List.of(Answer.hit("Tug"), Answer.sunk("Tug"), Answer.sunk("Boat")));

    @Test
    void aTotalNamesEachHitOnAShipUnlessItsOnlyHitSankIt() {
        assertThat(VOLLEY.text(HARBOUR.cellNames())).isEqualTo("A1 B1 D3 3 hits hit Tug hit Tug sunk Tug sunk Boat");
    }

    @Test
    void aShipIsAfloatOnPaperUntilItIsNamedAsSunk() {
        Clue wounding = new Clue(cells("A1 D3"), List.of(Answer.hit("Tug"), Answer.sunk("Boat")));

        assertThat(Afloat.onPaper(List.of(wounding), HARBOUR)).containsExactly("Tug");
        assertThat(Afloat.onPaper(List.of(VOLLEY), HARBOUR)).isEmpty();
    }

    @Test
    void aVolleysCellsAreSureOnlyWhenAllHadOneAnswer() {
        assertThat(VOLLEY.mark()).isEqualTo(Mark.HIT);
        assertThat(new Clue(cells("A1 B2"), List.of()).mark()).isEqualTo(Mark.MISS);
        assertThat(new Clue(cells("A1 B2"), List.of(Answer.HIT)).mark()).isEqualTo(Mark.UNSURE);
    }

    @Test
    void aShotOnASharedSeaReachesEachFleetWithOnlyItsOwnHit() {
        Game shared = Games.battle(Games.setup(HARBOUR, 3, Seas.SHARED, Attribution.NAMED));
        Event.Fired fired = Games.fire(shared, "A1").publicView().turns().get(0);

        assertThat(fired.hits()).hasSize(2);
        assertThat(fired.asItReached(Seat.THIRD).hits()).map(Hit::owner).containsExactly(Optional.of(Seat.THIRD));
        assertThat(fired.asItReached(Seat.FIRST).announcements()).isEmpty();
    }
}
