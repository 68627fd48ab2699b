package battleship.rules.presentation;

import static battleship.rules.Pictures.why;
import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.FOURTH;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.Seat.THIRD;
import static battleship.rules.game.Games.FLEET;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.resign;
import static battleship.rules.presentation.Tables.SALVO;
import static battleship.rules.presentation.Tables.TOTALS;
import static battleship.rules.presentation.Tables.awaiting;
import static battleship.rules.presentation.Tables.teams;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Seat;
import battleship.rules.daily.Daily;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.words.Message;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ActionsTest {
    @Test
    void aBoardTakesFireOrSaysWhyNot() {
        Game game = resign(teams(), FOURTH);

        assertThat(fireAt(game, FIRST, SECOND)).isEqualTo("1 of 16");
        assertThat(fireAt(battle(SALVO, 2), FIRST, SECOND)).isEqualTo("2 of 16");
        assertThat(fireAt(game, FIRST, THIRD))
                .isEqualTo(Message.of("battle.partners-fleet").english());
        assertThat(fireAt(game, FIRST, FOURTH))
                .isEqualTo(Message.of("battle.fleet-is-out").english());
        assertThat(fireAt(game, SECOND, FIRST)).isEqualTo("It is not your turn.");
        assertThat(fireAt(game, FOURTH, FIRST)).isEqualTo("You are out");
        assertThat(new Presentation(game.viewFor(FIRST), Wrecks.UNSOUGHT).opponents())
                .containsExactly(SECOND);
    }

    @Test
    void theNextTurnIsAimedWhileOthersFireButNeverAtAPartner() {
        Actions waiting = new Actions(teams().viewFor(SECOND));

        assertThat(waiting.aimAt(List.of(FIRST)).orElseThrow().target()).contains(FIRST);
        assertThat(waiting.aimAt(List.of(FOURTH)).refusal()).isPresent();
    }

    @Test
    void hintsAreForOnePersonAmongComputers() {
        Game alone = awaiting(Player.person("Ada"), new Player("easy", Optional.of("Bo")));

        assertThat(new Actions(alone.viewFor(FIRST)).mayHaveHints()).isTrue();
        assertThat(new Actions(alone.publicView()).mayHaveHints()).isFalse();
        assertThat(new Actions(battle(HARBOUR, 2).viewFor(FIRST)).mayHaveHints())
                .isFalse();
    }

    @Test
    void aPencilIsForHiddenFleetsUnderTotals() {
        Actions actions = new Actions(battle(TOTALS, 2).viewFor(FIRST));

        assertThat(actions.mayPencil(List.of(SECOND))).isTrue();
        assertThat(actions.mayPencil(List.of(FIRST))).isFalse();
        assertThat(new Actions(battle(SALVO, 2).viewFor(FIRST)).mayPencil(List.of(SECOND)))
                .isFalse();
    }

    @Test
    void aGameIsClaimedFromThePeopleWhoAreDueByAPlayerWhoIsNot() {
        Game game = resign(battle(HARBOUR, 3), THIRD);

        assertThat(new Actions(game.viewFor(SECOND)).mayClaimFrom()).containsExactly(FIRST);
        assertThat(new Actions(game.viewFor(FIRST)).mayClaimFrom()).isEmpty();
        assertThat(new Actions(game.viewFor(THIRD)).mayClaimFrom()).isEmpty();
    }

    @Test
    void aPlayerMayResignUntilTheEndAndThenHaveARematch() {
        Game game = battle(HARBOUR, 2);
        Actions during = new Actions(game.viewFor(FIRST));
        Actions after = new Actions(resign(game, SECOND).viewFor(FIRST));
        Game cancelled = resign(awaiting(Player.person("Ada"), Player.AWAITED), FIRST);

        assertThat(List.of(
                        during.mayMove(),
                        during.mayResign(),
                        during.rematch().value().isPresent()))
                .containsExactly(true, true, false);
        assertThat(List.of(
                        after.mayMove(),
                        after.mayResign(),
                        after.rematch().value().isPresent()))
                .containsExactly(false, false, true);
        assertThat(new Actions(cancelled.viewFor(FIRST)).rematch().value().isPresent())
                .isFalse();
    }

    @Test
    void onlySalvoHasAVolleyToPick() {
        assertThat(new Actions(battle(SALVO, 2).viewFor(FIRST)).picksAVolley()).isTrue();
        assertThat(new Actions(battle(HARBOUR, 2).viewFor(FIRST)).picksAVolley())
                .isFalse();
    }

    @Test
    void aSpectatorHasNoPencil() {
        assertThat(new Actions(battle(TOTALS, 2).publicView()).mayPencil(List.of(SECOND)))
                .isFalse();
    }

    @Test
    void nothingIsClaimedFromAComputerOrWhileASeatIsOpen() {
        Move place = new Move.Place(FIRST, FLEET);
        Game computer = awaiting(Player.person("Ada"), new Player("easy", Optional.of("Bo")));
        Game open = awaiting(Player.person("Ada"), Player.person("Bo"), Player.AWAITED);

        for (Game game : List.of(computer, open)) {
            assertThat(new Actions(game.play(place).orElseThrow().viewFor(FIRST)).mayClaimFrom())
                    .isEmpty();
        }
    }

    @Test
    void aDailyHuntHasNoRematch() {
        Daily daily = Daily.named("2026-12-25").orElseThrow();
        Game over = resign(Game.start(daily.setup()).play(daily.opening()).orElseThrow(), FIRST);

        assertThat(why(new Actions(over.viewFor(FIRST)).rematch()))
                .isEqualTo(Message.of("daily.tomorrow").english());
    }

    private static String fireAt(Game game, Seat viewer, Seat owner) {
        return new Actions(game.viewFor(viewer))
                .fireAt(List.of(owner))
                .match(
                        area -> area.volleySize() + " of " + area.open().size(),
                        refusal -> refusal.sentence().english());
    }
}
