package battleship.rules.game;

import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.answers;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Spacing;
import battleship.rules.Turn;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private static final Game SALVO = battle(HARBOUR.with(Turn.SALVO), 2);

    @Test
    void aHitOrASinkingEarnsAnotherShot() {
        Game game = fire(battle(HARBOUR.with(Turn.AGAIN_AFTER_HIT), 2), "A1", "B1");

        assertThat(game.publicView().turn()).contains(FIRST);
        assertThat(fire(game, "C1").publicView().turn()).contains(SECOND);
    }

    @Test
    void aVolleyHasAShotForEachShipAfloat() {
        assertThat(refusal(SALVO, "A1")).isEqualTo("This turn takes 2 shots, not 1.");
        assertThat(refusal(fire(SALVO, "D3 A1"), "A1 A2")).isEqualTo("This turn takes 1 shot, not 2.");
    }

    @Test
    void aVolleyIsAnsweredInTheOrderCalled() {
        assertThat(answers(fire(SALVO, "B1 A1"))).containsExactly("hit", "sunk Tug");
    }

    @Test
    void aCellIsCalledOnceInAVolley() {
        assertThat(refusal(SALVO, "A1 A1")).isEqualTo("A1 is in the volley twice.");
    }

    @Test
    void theWinningVolleyIsAnsweredToItsEnd() {
        Game game = fire(SALVO, "A1 B1", "D4", "D3 A4");

        assertThat(answers(game)).endsWith("sunk Boat", "miss");
        assertThat(game.publicView().departures()).hasSize(1);
    }

    @Test
    void aVolleyShrinksToTheCellsThatAreNeitherTriedNorProvenWater() {
        Game game = fire(
                battle(HARBOUR.with(Turn.SALVO).with(Spacing.APART), 2),
                "A1 B1",
                "A4",
                "D1 D2",
                "B4",
                "A3 B3",
                "C4",
                "C3 A4",
                "D4",
                "B4 C4",
                "A3");

        assertThat(game.viewFor(FIRST).targetAreas(FIRST).get(0).volleySize()).isEqualTo(2);
        assertThat(fire(game, "D4 A2", "B3")
                        .viewFor(FIRST)
                        .targetAreas(FIRST)
                        .get(0)
                        .volleySize())
                .isEqualTo(1);
    }
}
