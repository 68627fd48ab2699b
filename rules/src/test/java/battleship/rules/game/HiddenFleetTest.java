package battleship.rules.game;

import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.NOBODY;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.Seat.THIRD;
import static battleship.rules.game.Games.FLEET;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.refusal;
import static battleship.rules.game.Games.resign;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Contest;
import battleship.rules.Pictures;
import battleship.rules.Rules;
import battleship.rules.Seat;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class HiddenFleetTest {
    private static final Rules RACE = HARBOUR.with(Contest.RACE);
    private static final Game SOLO = battle(HARBOUR.with(Contest.SOLO), 1);

    private static Optional<Seat> winner(Game game) {
        return game.publicView().ending().orElseThrow().winner();
    }

    @Test
    void aSoloPlayerFiresUntilTheFleetIsSunk() {
        assertThat(fire(SOLO, "C1", "A1", "B1").publicView().turn()).contains(FIRST);
        assertThat(winner(fire(SOLO, "C1", "A1", "B1", "D3"))).contains(FIRST);
        assertThat(winner(resign(SOLO, FIRST))).isEmpty();
    }

    @Test
    void theFleetBelongsToNobody() {
        assertThat(SOLO.viewFor(FIRST).fleet(NOBODY)).isEmpty();
        assertThat(SOLO.viewFor(NOBODY).fleet(NOBODY)).contains(FLEET);
        assertThat(fire(SOLO, "A1").publicView().shots().get(0).target()).isEmpty();
        assertThat(Pictures.why(SOLO.play(Move.Resign.by(NOBODY)))).contains("not in the game");
    }

    @Test
    void racersShareOneSeaAndTheMostHitsWin() {
        assertThat(refusal(fire(battle(RACE, 2), "C1"), "C1")).contains("already");
        assertThat(winner(fire(battle(RACE, 2), "C1", "A1", "C2", "B1", "D3"))).contains(SECOND);
    }

    @Test
    void equalPointsAreADraw() {
        Game game = fire(battle(RACE, 3), "A1", "B1", "D3");

        assertThat(winner(game)).isEmpty();
        assertThat(game.publicView().tied()).containsExactly(FIRST, SECOND, THIRD);
    }

    @Test
    void nobodyIsTiedUntilTheRaceEndsLevel() {
        assertThat(fire(battle(RACE, 3), "A1", "B1").publicView().tied()).isEmpty();
        assertThat(fire(battle(RACE, 2), "A1", "B1", "D3").publicView().tied()).isEmpty();
        assertThat(resign(battle(RACE, 2), FIRST).publicView().tied()).isEmpty();
    }

    @Test
    void aRacerWhoResignedCannotWin() {
        Game game = fire(battle(RACE, 3), "A1", "C1", "C2", "B1");

        assertThat(winner(fire(resign(game, FIRST), "C3", "D3"))).contains(THIRD);
        assertThat(winner(resign(resign(game, FIRST), THIRD))).contains(SECOND);
    }
}
