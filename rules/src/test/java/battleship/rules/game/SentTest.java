package battleship.rules.game;

import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.game.Games.FLEET;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.volley;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Fleet;
import battleship.rules.Ship;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SentTest {
    private static final Game THREE = battle(HARBOUR, 3);

    private static Optional<Integer> playedAs(int version, Move move, Game game) {
        return new Sent(version, move).eventIn(game.viewFor(FIRST)).map(Event::move);
    }

    @Test
    void aFleetIsTheSameInAnyOrderAndSpelling() {
        Ship tug = new Ship("TUG", FLEET.ships().get(0).cells());
        Ship boat = FLEET.ships().get(1);
        Ship moved = new Ship("Boat", List.of(new Cell(3, 3)));

        assertThat(playedAs(9, new Move.Place(FIRST, new Fleet(List.of(boat, tug))), THREE))
                .contains(1);
        assertThat(playedAs(0, new Move.Place(FIRST, new Fleet(List.of(moved, tug))), THREE))
                .isEmpty();
    }

    @Test
    void aShotIsTheSameOnlyAtItsVersionCellAndTarget() {
        Game after = fire(THREE, "2:A1");

        assertThat(playedAs(3, volley(THREE, "2:A1"), after)).contains(4);
        assertThat(playedAs(3, volley(THREE, "A1"), after)).contains(4);
        assertThat(playedAs(2, volley(THREE, "2:A1"), after)).isEmpty();
        assertThat(playedAs(3, volley(THREE, "2:B1"), after)).isEmpty();
        assertThat(playedAs(3, volley(THREE, "3:A1"), after)).isEmpty();
    }

    @Test
    void aTargetIsNotKeptWhereAShotGoesToEveryone() {
        Game shared = battle(Games.setup(HARBOUR, 3, Seas.SHARED, Attribution.NAMED));

        assertThat(playedAs(3, volley(shared, "2:A1"), fire(shared, "2:A1"))).contains(4);
    }

    @Test
    void beingPutOutIsNotTheResignationThatWasSent() {
        Game timedOut = THREE.play(new Move.Resign(SECOND, Exit.TIMED_OUT)).orElseThrow();

        assertThat(playedAs(3, Move.Resign.by(SECOND), timedOut)).isEmpty();
        assertThat(playedAs(0, Move.Resign.by(SECOND), Games.resign(THREE, SECOND)))
                .contains(4);
    }

    @Test
    void aSeatIsTakenOnlyUnderTheNameThatWasSent() {
        Move join = new Move.Join(SECOND, "Bo");
        Setup setup =
                Setup.of(HARBOUR, List.of(Player.person("Ada"), Player.AWAITED)).orElseThrow();
        Game joined = Game.start(setup).play(join).orElseThrow();

        assertThat(playedAs(0, join, joined)).contains(1);
        assertThat(playedAs(0, new Move.Join(SECOND, "Cy"), joined)).isEmpty();
    }

    @Test
    void onlyAShotBelongsToTheVersionThatItWasSentFrom() {
        Move shot = volley(THREE, "2:A1");

        assertThat(List.of(new Move.Join(SECOND, "Bo"), new Move.Place(FIRST, FLEET), shot, Move.Resign.by(FIRST)))
                .filteredOn(Move::isTurn)
                .containsExactly(shot);
    }
}
