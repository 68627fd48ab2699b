package battleship.rules.game;

import static battleship.rules.Pictures.why;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.refusal;
import static battleship.rules.game.Games.resign;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Contest;
import battleship.rules.Seat;
import battleship.rules.notation.RuleBook;
import battleship.rules.words.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TeamsTest {
    private static Setup teams(int players, int teams, Seas seas, Attribution attribution) {
        return Games.setup(HARBOUR, players, seas, attribution).inTeams(teams).orElseThrow();
    }

    private static Game twoOnTwo() {
        return battle(teams(4, 2, Seas.SEPARATE, Attribution.NAMED));
    }

    @Test
    void teamsTakeTheSeatsInRotation() {
        Teams teams = teams(6, 3, Seas.SEPARATE, Attribution.NAMED).teams();

        assertThat(teams.partnerships())
                .containsExactly(
                        List.of(Seat.FIRST, Seat.FOURTH),
                        List.of(Seat.SECOND, Seat.FIFTH),
                        List.of(Seat.THIRD, Seat.SIXTH));
        assertThat(teams.numberOf(Seat.FIFTH)).contains(2);
        assertThat(battle(HARBOUR, 4).setup().teams().numberOf(Seat.FIRST)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"2, 2", "3, 3", "4, 1", "4, 3", "4, 4", "5, 2", "8, 3", "8, 0", "6, -2"})
    void teamsAreEqualAndHaveSeveralPlayers(int players, int teams) {
        assertThat(why(battle(HARBOUR, players).setup().inTeams(teams))).contains("Four players make 2 teams");
    }

    @Test
    void aRaceHasNoTeams() {
        assertThat(why(battle(HARBOUR.with(Contest.RACE), 4).setup().inTeams(2)))
                .contains("fleet owned by nobody");
    }

    @Test
    void partnersSeeEachOthersFleetsAndNoOthers() {
        assertThat(twoOnTwo().viewFor(Seat.SECOND).teamFleets()).containsOnlyKeys(Seat.SECOND, Seat.FOURTH);
        assertThat(twoOnTwo().publicView().teamFleets()).isEmpty();
    }

    @Test
    void aPartnerCannotBeFiredAt() {
        assertThat(refusal(twoOnTwo(), "3:A1")).contains("Bo", "Di").doesNotContain("Cy");
    }

    @ParameterizedTest
    @EnumSource(names = {"SHARED", "OVERLAP"})
    void aShotPassesOverAPartnersShips(Seas seas) {
        Game game = fire(battle(teams(4, 2, seas, Attribution.NAMED)), "D3");

        assertThat(game.publicView().shots().get(0).reached()).containsExactly(Seat.SECOND, Seat.FOURTH);
    }

    @Test
    void aPartnerHearsWhatTheVictimHears() {
        Game game = fire(battle(teams(6, 3, Seas.SHARED, Attribution.ANONYMOUS)), "A1");

        assertThat(game.viewFor(Seat.SECOND).shots())
                .isEqualTo(game.viewFor(Seat.FIFTH).shots());
        assertThat(game.viewFor(Seat.SECOND).shots().get(0).hits())
                .flatMap(hit -> hit.owner().stream().toList())
                .containsExactly(Seat.SECOND, Seat.FIFTH);
    }

    @Test
    void aTeamWinsTogetherWhoeverIsLeftOfIt() {
        Game game = resign(resign(twoOnTwo(), Seat.FIRST), Seat.SECOND);
        assertThat(game.phase()).isEqualTo(Phase.BATTLE);

        View end = fire(game, "A1", "A4", "B1", "B4", "D3").publicView();

        assertThat(end.ending().orElseThrow().winner()).contains(Seat.THIRD);
        assertThat(end.winners()).containsExactly(Seat.FIRST, Seat.THIRD);
    }

    @Test
    void aRematchKeepsThePartners() {
        Setup again = twoOnTwo().setup().rematch();

        assertThat(again.teams().of(Seat.FIRST)).map(again::name).containsExactly("Bo", "Di");
    }

    @Test
    void theRulesNameTheTeams() {
        assertThat(RuleBook.sentences(twoOnTwo().setup()))
                .map(Message::english)
                .contains("Team 1: Ada and Cy.", "Team 2: Bo and Di.")
                .doesNotContain("The last player with a ship afloat wins.");
    }
}
