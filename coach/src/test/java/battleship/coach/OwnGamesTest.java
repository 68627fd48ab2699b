package battleship.coach;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.coach.mistakes.OwnGame;
import battleship.coach.proof.Codes;
import battleship.coach.proof.Position;
import battleship.rules.Cell;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Setup;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OwnGamesTest {
    private static final Fleet FLEET = Codes.fleet("A1E1,A2D2,A3C3,A4C4,F7G7");
    private static final String FOUR_SHIPS = "A1B1C1D1E1A2B2C2D2A3B3C3A4B4C4";

    private final Learner ada = new Learner();

    private void play(String shots) {
        ada.games.put(
                "game " + ada.games.size(),
                new OwnGame(Optional.of(FLEET), Position.of(10, FLEET, Codes.cells(shots))));
    }

    @Test
    void aProvenMistakeComesBackEachDayUntilItIsSolved() {
        ada.log.studied("1", List.of(Position.of(10, FLEET, Codes.cells(FOUR_SHIPS + "F7J10"))));

        assertThat(ada.open("").words()).contains("Waiting for you: 1");
        assertThat(ada.open("mistakes").fire("A9").words())
                .contains("Not quite", "In your game you fired at J10", "comes back tomorrow");
        assertThat(ada.choose("Next mistake").waiting().words()).contains("Coming back tomorrow: 1");

        ada.day = "2026-12-26";
        assertThat(ada.open("mistakes").fire("F6").words()).contains("Right!", "put right");
        ada.day = "2026-12-27";
        assertThat(ada.open("mistakes").waiting().words())
                .contains("No mistake is waiting")
                .doesNotContain("tomorrow");
    }

    @Test
    void aGameIsLookedThroughOnceAndAnEarlyMistakeIsGradedAsInTheReview() {
        play("A1B1C1D1J10E1");

        assertThat(ada.open("mistakes").waiting().words()).contains("too early in the game to prove");
        assertThat(ada.sea().marks).hasSize(4);
        assertThat(ada.fire("J9").words()).contains("a mistake too", "E1 had", "you fired at J10");
        ada.day = "2026-12-26";
        assertThat(ada.open("mistakes").fire("E1").words()).contains("That is no mistake.");
        assertThat(ada.open("mistakes").waiting().lines)
                .filteredOn(line -> line.contains(" studied "))
                .hasSize(1);
    }

    @Test
    void habitsCountTheGamesAndAskTheExpert() {
        assertThat(ada.open("habits").waiting().words()).contains("Finish a few");
        play("J1J2J3");
        play("J1E5");

        assertThat(ada.open("habits").waiting().words()).contains("80% of your ships", "more than once", "would open");
        assertThat(ada.sea().figures.keySet()).hasSize(17);
        assertThat(ada.choose("Where you fire").words()).contains("80% of your early shots");
        assertThat(ada.sea().figures.get(new Cell(9, 0)).meaning().english()).isEqualTo("in 2 of 2 games");
    }

    @Test
    void onlyAGameWithClassicsChoicesAndAnswersIsOfUse() {
        assertThat(ownGame(Position.RULES.named("mine")))
                .get()
                .extracting(game -> game.hunt().log())
                .isEqualTo(List.of("J10 miss"));
        assertThat(ownGame(Preset.ARSENAL.rules())).isEmpty();
        assertThat(ownGame(Position.RULES.with(Disclosure.UNTOLD))).isEmpty();
        assertThat(ownGame(Position.RULES.with(Disclosure.EVERY_HIT))).isEmpty();
    }

    private static Optional<OwnGame> ownGame(Rules rules) {
        Game game = Game.start(Setup.of(rules, Position.DUEL.players()).orElseThrow());
        for (Move move : List.of(
                new Move.Place(Seat.FIRST, FLEET),
                new Move.Place(Seat.SECOND, FLEET),
                new Move.Fire(Seat.FIRST, Optional.of(Seat.SECOND), Codes.cells("J10")),
                new Move.Resign(Seat.SECOND, Exit.RESIGNED))) {
            game = game.play(move).orElseThrow();
        }
        return OwnGame.of(game.publicView(), Seat.FIRST);
    }
}
