package battleship.rules.game;

import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.answers;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.picture;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Disclosure;
import battleship.rules.Seat;
import battleship.rules.Spacing;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnnamedShipsTest {
    private static final Game GAME =
            fire(battle(HARBOUR.with(Disclosure.NEVER).with(Spacing.APART), 2), "A1", "A4", "B1");

    @Test
    void aSinkingNamesNoShip() {
        assertThat(answers(GAME)).containsExactly("hit", "miss", "sunk");
    }

    @Test
    void othersKnowOnlyHowManyAreAfloat() {
        assertThat(GAME.viewFor(Seat.FIRST).shipsAfloat(Seat.SECOND)).isEmpty();
        assertThat(GAME.viewFor(Seat.FIRST).countAfloat(Seat.SECOND)).contains(1);
        assertThat(GAME.viewFor(Seat.SECOND).shipsAfloat(Seat.SECOND)).contains(List.of("Boat"));
    }

    @Test
    void itStillProvesTheWaterAround() {
        assertThat(picture(GAME.publicView(), Seat.SECOND)).startsWith("# # ~ .\n~ ~ ~ .\n");
    }
}
