package battleship.rules.game;

import static battleship.rules.Pictures.why;
import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.answers;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.picture;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Disclosure;
import battleship.rules.Rules;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class UntoldSinkingsTest {
    private static final Rules UNTOLD = HARBOUR.with(Disclosure.UNTOLD).with(Spacing.APART);
    private static final Game TUG_SUNK = fire(battle(UNTOLD, 2), "A1", "A4", "B1");

    @Test
    void aSinkingIsAHitAndProvesNoWater() {
        assertThat(answers(TUG_SUNK)).containsExactly("hit", "miss", "hit");
        assertThat(picture(TUG_SUNK.viewFor(FIRST), SECOND)).isEqualTo("""
                X X . .
                . . . .
                . . . .
                . . . .
                """);
    }

    @Test
    void onlyTheOwnerKnowsWhatIsAfloat() {
        assertThat(TUG_SUNK.viewFor(FIRST).shipsAfloat(SECOND)).isEmpty();
        assertThat(TUG_SUNK.viewFor(FIRST).countAfloat(SECOND)).isEmpty();
        assertThat(TUG_SUNK.viewFor(SECOND).shipsAfloat(SECOND)).contains(List.of("Boat"));
    }

    @Test
    void theLastHitEndsTheGame() {
        assertThat(fire(TUG_SUNK, "B4", "D3").publicView().winners()).containsExactly(FIRST);
    }

    @Test
    void aVolleyMustNotCountTheShips() {
        assertThat(why(UNTOLD.with(Turn.SALVO).checked())).contains("would tell how many ships are afloat");
        assertThat(why(UNTOLD.with(Turn.SALVO).withShots(OptionalInt.of(2)).checked()))
                .isEqualTo("accepted");
    }
}
