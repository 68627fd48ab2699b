package battleship.rules.presentation;

import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.FOURTH;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.Seat.THIRD;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.resign;
import static battleship.rules.presentation.Tables.AGAIN;
import static battleship.rules.presentation.Tables.RACE;
import static battleship.rules.presentation.Tables.SALVO;
import static battleship.rules.presentation.Tables.SOLO;
import static battleship.rules.presentation.Tables.TOTALS;
import static battleship.rules.presentation.Tables.sharedSea;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Disclosure;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.View;
import battleship.rules.words.Message;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NewsTest {
    @Test
    void anAnnouncerNamesEveryoneAndACompanionSpeaksToTheViewer() {
        View view = fire(battle(HARBOUR, 3), "2:A1", "1:D3", "2:C4").viewFor(FIRST);

        assertThat(log(view, Voice.ANNOUNCER))
                .containsExactly(
                        "Ada fired at Bo: A1 hit.", "Bo fired at Ada: D3 sunk Boat.", "Cy fired at Bo: C4 miss.");
        assertThat(log(view, Voice.COMPANION))
                .containsExactly(
                        "You fired at Bo: A1 hit.", "Bo fired at you: D3 sunk Boat.", "Cy fired at Bo: C4 miss.");
    }

    @Test
    void aMissAHitASinkingAndADepartureAreFourKindsOfNews() {
        View view = resign(fire(battle(HARBOUR, 2), "C4", "A1", "D3"), SECOND).viewFor(FIRST);
        News news = new News(view, Voice.COMPANION);

        assertThat(view.events().stream()
                        .flatMap(event -> news.of(event).stream())
                        .map(report -> report.seat() + " " + report.kind()))
                .containsExactly("FIRST MISS", "SECOND HIT", "FIRST SUNK", "SECOND OUT");
    }

    @Test
    void onASharedSeaAnAnswerSaysWhoseShipItWas() {
        View view = fire(sharedSea(HARBOUR, 3, Attribution.NAMED), "A1").viewFor(SECOND);

        assertThat(log(view, Voice.COMPANION)).containsExactly("Ada fired: A1 hit (yours), hit (Cy).");
    }

    @Test
    void aTotalIsToldWithItsSinkingsOrTheyAreAnnouncedAfterIt() {
        View view = fire(battle(TOTALS, 2), "A1 D3").viewFor(FIRST);

        assertThat(log(view, Voice.COMPANION)).containsExactly("You fired: A1 D3, 2 hits, sunk Boat.");
        assertThat(log(view, Voice.ANNOUNCER)).containsExactly("Ada fired at Bo: A1 D3, 2 hits.");
        assertThat(view.events().stream()
                        .flatMap(event -> Sinkings.in(event, view.setup()))
                        .map(Message::english))
                .containsExactly("Ada sank Bo's Boat!");
    }

    @Test
    void shipsThatSinkUnnamedAreCounted() {
        View view = fire(battle(TOTALS.with(Disclosure.NEVER), 2), "A1 C4", "C3 C4", "B1 D3")
                .viewFor(FIRST);

        assertThat(log(view, Voice.COMPANION)).contains("You fired: B1 D3, 2 hits, 2 ships sunk.");
    }

    @Test
    void aRecapIsAPlayersWholeLastTurnAndAllThatCameAfter() {
        Game game = fire(battle(AGAIN, 2), "C4", "C4", "A1", "C3", "A1", "C3");

        assertThat(recap(game.viewFor(FIRST)))
                .containsExactly("You fired: A1 hit; C3 miss.", "Bo fired: A1 hit; C3 miss.");
        assertThat(recap(fire(game, "B1").viewFor(FIRST))).containsExactly("You fired: B1 sunk Tug.");
    }

    @Test
    void aChangeOfTargetStartsAnotherReport() {
        assertThat(recap(fire(battle(AGAIN, 3), "2:A1", "3:A1").viewFor(FIRST)))
                .containsExactly("You fired at Cy: A1 hit.");
    }

    @Test
    void someoneWhoHasNotFiredGetsTheLatestTurnAndAnOnlookerTheLastTwo() {
        Game game = fire(battle(HARBOUR, 4), "2:C4", "3:C4");
        Game later = fire(resign(game, FOURTH), "1:C4");

        assertThat(recap(game.viewFor(THIRD))).containsExactly("Bo fired at you: C4 miss.");
        assertThat(recap(later.viewFor(FOURTH)))
                .containsExactly("Bo fired at Cy: C4 miss.", "Cy fired at Ada: C4 miss.");
    }

    @Test
    void aDepartureComesBetweenTheShotsBeforeAndAfterIt() {
        Game game = fire(resign(fire(battle(HARBOUR, 3), "2:C4"), SECOND), "1:C4");

        assertThat(recap(game.viewFor(FIRST)))
                .containsExactly("You fired at Bo: C4 miss.", "Bo resigned.", "Cy fired at you: C4 miss.");
    }

    @Test
    void theTurnsBeforeTheLatestAreToldTogether() {
        Game game = fire(battle(HARBOUR, 4), "2:C4", "3:C4");

        assertThat(recap(fire(game, "1:A1", "1:C4").viewFor(FIRST)))
                .endsWith("Shots at you: A1 hit.", "Di fired at you: C4 miss.");
        assertThat(recap(fire(game, "2:A1", "2:B1").viewFor(FIRST)))
                .containsExactly("You fired at Bo: C4 miss.", "Di fired at Bo: B1 sunk Tug.");
        assertThat(recap(fire(battle(RACE, 4), "C4", "A1", "C3", "C2").viewFor(FIRST)))
                .containsExactly("You fired: C4 miss.", "The others fired: A1 hit; C3 miss.", "Di fired: C2 miss.");
    }

    @Test
    void aLonePlayerHearsOfTheLastShot() {
        assertThat(recap(fire(battle(SOLO, 1), "A1", "C4").viewFor(FIRST))).containsExactly("You fired: C4 miss.");
    }

    @Test
    void aTurnHasShorterWordingsForSmallScreens() {
        View view = fire(battle(SALVO, 2), "C4 D3").viewFor(FIRST);

        assertThat(new News(view, Voice.COMPANION)
                        .recap().get(0).wordings().stream().map(Message::english))
                .containsExactly(
                        "You fired: C4 miss; D3 sunk Boat.",
                        "You fired: D3 sunk Boat; 1 miss.",
                        "You fired: 1 hit; sunk Boat; 1 miss.",
                        "You fired: 1 hit; 1 ship sunk; 1 miss.");
    }

    private static List<String> log(View view, Voice voice) {
        News news = new News(view, voice);
        return fullest(view.events().stream().flatMap(event -> news.of(event).stream()));
    }

    private static List<String> recap(View view) {
        return fullest(new News(view, Voice.COMPANION).recap().stream());
    }

    private static List<String> fullest(Stream<Report> reports) {
        return reports.map(report -> report.wordings().get(0).english()).toList();
    }
}
