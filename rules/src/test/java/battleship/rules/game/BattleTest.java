package battleship.rules.game;

import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.why;
import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.game.Games.FLEET;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.answers;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.picture;
import static battleship.rules.game.Games.refusal;
import static battleship.rules.game.Games.resign;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.rules.Spacing;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BattleTest {
    private static final Game GAME = battle(HARBOUR, 2);
    private static final Game WON = fire(GAME, "A1", "A4", "B1", "A1", "D3");

    @Test
    void playersTakeTurnsWhateverTheAnswer() {
        assertThat(fire(GAME, "A1").publicView().turn()).contains(SECOND);
        assertThat(fire(GAME, "A1", "C4").publicView().turn()).contains(FIRST);
    }

    @Test
    void eachShotIsAnswered() {
        assertThat(answers(WON)).containsExactly("hit", "miss", "sunk Tug", "hit", "sunk Boat");
        assertThat(WON.publicView().shots()).map(Shot::move).containsExactly(3, 4, 5, 6, 7);
        assertThat(WON.publicView().shots().get(1).target()).contains(FIRST);
    }

    @Test
    void aPartOfTheShotsIsThatPartOfTheWhole() {
        List<Shot> shots = WON.publicView().shots();

        assertThat(shots.subList(2, 4)).map(Shot::move).containsExactly(5, 6);
        assertThat(shots.subList(0, 5)).isEqualTo(shots);
        assertThat(shots.subList(5, 5)).isEmpty();
        assertThatThrownBy(() -> shots.subList(-1, 2)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aRefusedShotSaysWhy() {
        assertThat(refusal(GAME, "E1")).isEqualTo("E1 is off the board, which runs from A1 to D4.");
        assertThat(refusal(fire(GAME, "A1", "B2"), "A1")).isEqualTo("A1 has already been fired on.");
        assertThat(refusal(GAME, "A1 A2")).isEqualTo("This turn takes 1 shot, not 2.");
        assertThat(refusal(GAME, "1:A1")).contains("Bo");
        assertThat(why(GAME.play(new Move.Fire(SECOND, Optional.empty(), cells("A1")))))
                .isEqualTo("It is Ada's turn.");
        assertThat(refusal(WON, "C4")).isEqualTo("Not now: the game is over.");
    }

    @Test
    void youSeeYourOwnFleetAndOnlyTheAnswersFromTheOther() {
        View view = fire(GAME, "A1", "A1", "B1", "D3", "C4").viewFor(FIRST);

        assertThat(picture(view, FIRST)).isEqualTo("""
                X S . .
                . . . .
                . . . #
                . . . .
                """);
        assertThat(picture(view, SECOND)).isEqualTo("""
                X # . .
                . . . .
                . . . .
                . . o .
                """);
        assertThat(view.fleet(SECOND)).isEmpty();
        assertThat(view.shipsAfloat(FIRST)).contains(List.of("Tug"));
        assertThat(view.shipsAfloat(SECOND)).contains(List.of("Boat"));
    }

    @Test
    void aSpectatorSeesNoFleetAndHasNoShot() {
        assertThat(GAME.publicView().fleet(FIRST)).isEmpty();
        assertThat(GAME.publicView().you()).isEmpty();
        assertThat(GAME.publicView().ending()).isEmpty();
    }

    @Test
    void theLastPlayerAfloatWinsAndEveryFleetIsShown() {
        View view = WON.publicView();

        assertThat(view.phase()).isEqualTo(Phase.OVER);
        assertThat(view.turn()).isEmpty();
        assertThat(view.ending().orElseThrow().winner()).contains(FIRST);
        assertThat(view.departures()).containsExactly(new Event.Left(7, SECOND, Exit.SUNK));
        assertThat(view.fleet(FIRST)).contains(FLEET);
        assertThat(GAME.publicView().knowing(view.ending()).fleet(SECOND)).contains(FLEET);
        assertThat(view.tally(FIRST)).isEqualTo(new Tally(3, 3, 3));
        assertThat(view.tally(SECOND).hitRatePercent()).isEqualTo(50);
    }

    @Test
    void anyoneMayResignAtAnyTimeButOnlyOnce() {
        Game resigned = resign(GAME, SECOND);

        assertThat(resigned.publicView().ending().orElseThrow().winner()).contains(FIRST);
        assertThat(resigned.publicView().version()).isEqualTo(3);
        assertThat(resigned.publicView().tally(FIRST).hitRatePercent()).isZero();
        assertThat(why(resigned.play(Move.Resign.by(FIRST)))).contains("over");
        assertThat(why(GAME.play(new Move.Resign(FIRST, Exit.SUNK)))).contains("not a way to resign");
    }

    @Test
    void withoutTouchingTheWaterRoundAWreckIsMarked() {
        Game game = fire(battle(HARBOUR.with(Spacing.APART), 2), "A1", "D4", "B1", "C4");

        assertThat(picture(game.publicView(), SECOND)).isEqualTo("""
                # # ~ .
                ~ ~ ~ .
                . . . .
                . . . .
                """);
        assertThat(answers(fire(game, "B2"))).endsWith("miss");
        assertThat(why(game.viewFor(FIRST).worthFiring(Games.volley(game, "B2"))))
                .startsWith("B2 is proven water");
        assertThat(why(game.viewFor(FIRST).worthFiring(Games.volley(game, "A1"))))
                .contains("already");
        assertThat(why(game.viewFor(FIRST).worthFiring(Games.volley(game, "D1"))))
                .isEqualTo("accepted");
    }

    @Test
    void theEventsSinceAVersionAreThoseOfTheLaterMoves() {
        History events = fire(battle(HARBOUR, 2), "A1", "C2", "B1").publicView().events();

        assertThat(events.subList(0, 2)).containsExactly(new Event.Placed(1, FIRST), new Event.Placed(2, SECOND));
        assertThat(events.after(3)).map(Event::move).containsExactly(4, 5);
        assertThat(events.after(3)).isEqualTo(events.subList(3, 5));
        assertThat(events.after(5)).isEmpty();
    }
}
