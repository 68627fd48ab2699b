package battleship.rules.game;

import static battleship.rules.Pictures.ship;
import static battleship.rules.Pictures.why;
import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.Seat.THIRD;
import static battleship.rules.game.Games.FLEET;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.refusal;
import static battleship.rules.game.Games.resign;
import static battleship.rules.game.Games.setup;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Fleet;
import battleship.rules.Seat;
import java.util.List;
import org.junit.jupiter.api.Test;

class PreparingTest {
    private static final Game START = Game.start(setup(HARBOUR, 2, Seas.SEPARATE, Attribution.NAMED));
    private static final Game INVITATION = Game.start(
            Setup.of(HARBOUR, List.of(Player.person("Ada"), Player.AWAITED)).orElseThrow());

    private static Game place(Game game, Seat seat) {
        return game.play(new Move.Place(seat, FLEET)).orElseThrow();
    }

    @Test
    void theBattleStartsWhenEveryFleetIsPlacedInAnyOrder() {
        Game half = place(START, SECOND);
        View ready = place(half, FIRST).publicView();

        assertThat(half.publicView().phase()).isEqualTo(Phase.PLACING);
        assertThat(half.publicView().toMove()).containsExactly(FIRST);
        assertThat(half.publicView().turn()).isEmpty();
        assertThat(ready.phase()).isEqualTo(Phase.BATTLE);
        assertThat(ready.turn()).contains(FIRST);
        assertThat(ready.version()).isEqualTo(2);
        assertThat(START.publicView().toMove()).containsExactly(FIRST, SECOND);
        assertThat(ready.toMove()).containsExactly(FIRST);
        assertThat(resign(half, SECOND).publicView().toMove()).isEmpty();
    }

    @Test
    void nobodyFiresEarly() {
        assertThat(refusal(place(START, FIRST), "A1")).isEqualTo("Not now: the fleets are still being placed.");
    }

    @Test
    void aFleetIsPlacedOnceAndByItsOwner() {
        assertThat(why(place(START, FIRST).play(new Move.Place(FIRST, FLEET)))).contains("no fleet to place");
        assertThat(why(START.play(new Move.Place(THIRD, FLEET)))).contains("no fleet to place");
        assertThat(why(Games.battle(HARBOUR, 2).play(new Move.Place(FIRST, FLEET))))
                .contains("battle has begun");
    }

    @Test
    void anIllegalFleetIsRefused() {
        assertThat(why(START.play(new Move.Place(FIRST, new Fleet(List.of(ship("Boat", "A1")))))))
                .contains("lacks its Tug");
    }

    @Test
    void anOpenSeatHoldsTheBattleBack() {
        Game waiting = place(INVITATION, FIRST);
        Game joined = waiting.play(new Move.Join(SECOND, "Bo")).orElseThrow();

        assertThat(waiting.publicView().phase()).isEqualTo(Phase.WAITING);
        assertThat(waiting.publicView().setup().name(SECOND)).isEqualTo("Player 2");
        assertThat(refusal(waiting, "A1")).contains("waiting for players");
        assertThat(why(waiting.play(new Move.Place(SECOND, FLEET)))).contains("no fleet to place");
        assertThat(joined.publicView().phase()).isEqualTo(Phase.PLACING);
        assertThat(joined.publicView().setup().name(SECOND)).isEqualTo("Bo");
    }

    @Test
    void onlyAnOpenSeatCanBeJoinedAndOnlyWithAName() {
        assertThat(why(INVITATION.play(new Move.Join(FIRST, "Bo")))).contains("not open");
        assertThat(why(INVITATION.play(new Move.Join(SECOND, "")))).contains("1 to 40");
        assertThat(why(START.play(new Move.Join(SECOND, "Cy")))).contains("not open");
        assertThat(why(Games.battle(HARBOUR, 2).play(new Move.Join(SECOND, "Cy"))))
                .startsWith("Not now");
    }

    @Test
    void anEmptySeatDoesNotWin() {
        assertThat(resign(INVITATION, FIRST).publicView().ending().orElseThrow().winner())
                .isEmpty();
        assertThat(why(INVITATION.play(Move.Resign.by(SECOND)))).contains("not in the game");
    }

    @Test
    void whenTimeRunsOutOnlyAPlayerWhoHasPlacedCanWin() {
        Game start = Game.start(setup(HARBOUR, 2, Seas.SEPARATE, Attribution.NAMED));
        Move late = new Move.Resign(FIRST, Exit.TIMED_OUT);

        assertThat(start.play(late)
                        .orElseThrow()
                        .publicView()
                        .ending()
                        .orElseThrow()
                        .winner())
                .isEmpty();
        assertThat(place(start, SECOND)
                        .play(late)
                        .orElseThrow()
                        .publicView()
                        .ending()
                        .orElseThrow()
                        .winner())
                .contains(SECOND);
    }

    @Test
    void theOthersGoOnWithoutAPlayerWhoResignsBeforePlacing() {
        Game game = resign(Game.start(setup(HARBOUR, 3, Seas.SEPARATE, Attribution.NAMED)), FIRST);

        assertThat(place(place(game, SECOND), THIRD).publicView().turn()).contains(SECOND);
    }

    @Test
    void everyoneKnowsWhoHasPlacedButOnlyItsOwnerHasTheFleet() {
        Game game = Game.start(Games.setup(Games.HARBOUR, 2, Seas.SEPARATE, Attribution.NAMED))
                .play(new Move.Place(Seat.SECOND, Games.FLEET))
                .orElseThrow();

        assertThat(game.publicView().placed()).containsExactly(Seat.SECOND);
        assertThat(game.publicView().ownFleet()).isEmpty();
        assertThat(game.viewFor(Seat.SECOND).ownFleet()).contains(Games.FLEET);
    }
}
