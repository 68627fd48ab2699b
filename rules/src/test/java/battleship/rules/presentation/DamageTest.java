package battleship.rules.presentation;

import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.Seat.THIRD;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.presentation.Tables.sharedSea;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Disclosure;
import battleship.rules.Seat;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import org.junit.jupiter.api.Test;

class DamageTest {
    @Test
    void aSinkingIsALossOnlyToItsOwnerAndNothingToABystandersFleet() {
        Game game = fire(battle(HARBOUR, 3), "2:D3");

        assertThat(last(game, FIRST).sunk()).map(Message::english).containsExactly("Boat sunk!");
        assertThat(last(game, FIRST).lost()).isEmpty();
        assertThat(last(game, SECOND).lost()).map(Message::english).containsExactly("You lost your Boat!");
        assertThat(last(game, SECOND).sunk()).isEmpty();
        assertThat(last(game, SECOND).taken()).contains(Report.Kind.SUNK);
        assertThat(last(game, THIRD).taken()).isEmpty();
    }

    @Test
    void aMissIsFireTakenToo() {
        assertThat(last(fire(battle(HARBOUR, 2), "C4"), SECOND).taken()).contains(Report.Kind.MISS);
    }

    @Test
    void aBannerTellsNoMoreThanTheAnswerDid() {
        Game unnamed = fire(battle(HARBOUR.with(Disclosure.NEVER), 2), "D3");
        Game anonymous = fire(sharedSea(HARBOUR, 3, Attribution.ANONYMOUS), "D3");

        assertThat(last(unnamed, FIRST).sunk()).map(Message::english).containsExactly("Ship sunk!");
        assertThat(last(anonymous, SECOND).lost()).hasSize(1);
        assertThat(last(anonymous, SECOND).sunk()).hasSize(1);
    }

    private static Damage last(Game game, Seat viewer) {
        View view = game.viewFor(viewer);
        return new Damage(view, view.events().get(view.events().size() - 1));
    }
}
