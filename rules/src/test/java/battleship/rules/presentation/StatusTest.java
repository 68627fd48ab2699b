package battleship.rules.presentation;

import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.FOURTH;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.Seat.THIRD;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.resign;
import static battleship.rules.presentation.Tables.RACE;
import static battleship.rules.presentation.Tables.SOLO;
import static battleship.rules.presentation.Tables.awaiting;
import static battleship.rules.presentation.Tables.teams;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.game.Exit;
import battleship.rules.game.Game;
import battleship.rules.game.Games;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusTest {
    @Test
    void beforeTheBattleItSaysWhoIsAwaited() {
        Game open = awaiting(Player.person("Ada"), Player.AWAITED);
        Game placing = awaiting(Player.person("Ada"), Player.person("Bo"))
                .play(new Move.Place(FIRST, Games.FLEET))
                .orElseThrow();

        assertThat(status(open.viewFor(FIRST))).isEqualTo("YOURS Place your fleet");
        assertThat(status(open.publicView())).isEqualTo("CALM Waiting for 1 more player to join.");
        assertThat(status(placing.viewFor(FIRST))).isEqualTo("CALM Waiting for Bo to place a fleet.");
        assertThat(status(placing.publicView())).isEqualTo("CALM Placing the fleets");
        assertThat(Stream.of(open, placing, battle(HARBOUR, 2))
                        .map(game -> Status.waitingFor(game.publicView()).english()))
                .containsExactly(
                        "Waiting for 1 more player to join.",
                        "Waiting for Bo to place a fleet.",
                        "Waiting for Ada to fire.");
    }

    @Test
    void inTheBattleItSaysWhoseTurnItIsOrWhoPlaysOn() {
        Game game = resign(battle(HARBOUR, 3), THIRD);

        assertThat(status(game.viewFor(FIRST))).isEqualTo("YOURS Your turn");
        assertThat(status(game.viewFor(SECOND))).isEqualTo("CALM Ada's turn");
        assertThat(status(game.viewFor(THIRD))).isEqualTo("LOST You are out | You resigned. | The others play on.");
        assertThat(status(resign(teams(), THIRD).viewFor(THIRD)))
                .isEqualTo("LOST You are out | You resigned. | Your team plays on.");
    }

    @Test
    void aWinIsToldToEachSideAndToOnlookers() {
        Game end = resign(battle(HARBOUR, 2), SECOND);

        assertThat(status(end.viewFor(FIRST))).isEqualTo("WON You win!");
        assertThat(status(end.viewFor(SECOND))).isEqualTo("LOST You lose | You resigned. | Ada wins!");
        assertThat(status(end.publicView())).isEqualTo("WON Ada wins!");
        assertThat(outcomes(end)).containsExactly(Outcome.WIN, Outcome.LOSS);
    }

    @Test
    void aTeamsResultIsEveryPartners() {
        Game end = resign(resign(resign(teams(), FIRST), SECOND), FOURTH);

        assertThat(status(end.viewFor(FIRST)))
                .isEqualTo("WON Your team wins! | You resigned. | Team 1 won: You and Cy.");
        assertThat(status(end.viewFor(SECOND))).isEqualTo("LOST You lose | You resigned. | Team 1 won: Ada and Cy.");
        assertThat(status(end.publicView())).isEqualTo("WON Team 1 wins! | Team 1 won: Ada and Cy.");
        assertThat(outcomes(end)).containsExactly(Outcome.WIN, Outcome.LOSS, Outcome.WIN, Outcome.LOSS);
    }

    @Test
    void aSoloGameIsWonOrGivenUp() {
        Game won = fire(battle(SOLO, 1), "A1", "B1", "D3");
        Game givenUp = resign(battle(SOLO, 1), FIRST);

        assertThat(status(won.viewFor(FIRST))).isEqualTo("WON You win! | You sank the fleet in 3 shots.");
        assertThat(status(givenUp.viewFor(FIRST))).isEqualTo("CALM Game over | You resigned.");
        assertThat(outcomes(won)).containsExactly(Outcome.WIN);
        assertThat(outcomes(givenUp)).containsExactly(Outcome.LOSS);
    }

    @Test
    void aTiedRaceIsADrawForEveryoneStillIn() {
        Game end = fire(resign(battle(RACE, 5), Seat.FIFTH), "A1", "B1", "D3");

        assertThat(status(end.viewFor(FOURTH))).isEqualTo("CALM A draw | Ada, Bo and Cy share first place.");
        assertThat(sentence(end.publicView())).contains("A draw: Ada, Bo and Cy share first place.");
        assertThat(outcomes(end)).containsExactly(Outcome.DRAW, Outcome.DRAW, Outcome.DRAW, Outcome.DRAW, Outcome.LOSS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CLASSIC | TIMED_OUT | Nobody placed a fleet in time, so nobody wins.",
                "CLASSIC | RESIGNED | Bo wins!",
                "SOLO_4 | TIMED_OUT | Nobody wins."
            })
    void anEndWithNoWinnerSaysWhenNobodyPlaced(Preset preset, Exit exit, String sentence) {
        Game start = Game.start(
                Setup.of(preset.rules(), Games.players(preset.rules().contest().fewestPlayers()))
                        .orElseThrow());

        assertThat(sentence(start.publicView())).isEmpty();
        assertThat(sentence(
                        start.play(new Move.Resign(FIRST, exit)).orElseThrow().publicView()))
                .contains(sentence);
    }

    @Test
    void aRacesPointsAreEachPlayersHits() {
        View view = fire(battle(Tables.RACE, 2), "A1", "C4").publicView();

        assertThat(Tallies.points(view, Names.of(view)::full))
                .map(Message::english)
                .containsExactly("Ada 1", "Bo 0");
    }

    private static Optional<String> sentence(View view) {
        return Conclusion.of(view).map(conclusion -> conclusion.sentence(view).english());
    }

    private static List<Outcome> outcomes(Game end) {
        return end.setup().seats().stream()
                .map(seat -> Outcome.of(end.publicView(), seat))
                .toList();
    }

    private static String status(View view) {
        Status status = Status.of(view);
        return status.mood() + " "
                + Stream.concat(Stream.of(status.headline()), status.remarks().stream())
                        .map(Message::english)
                        .collect(joining(" | "));
    }
}
