package battleship.rules.game;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.why;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.picture;
import static battleship.rules.game.Games.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Answers;
import battleship.rules.Contest;
import battleship.rules.Disclosure;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Turn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** Each fleet has a Tug on A1 and B1, and a Boat on D3. */
class SalvoTest {
    private static final Rules SALVO = HARBOUR.with(Turn.SALVO);
    private static final Rules BLIND = SALVO.with(Answers.TOTALS);

    private static int volleySize(Game game) {
        return game.publicView().targetAreas(game.turn().orElseThrow()).get(0).volleySize();
    }

    private static List<String> log(Game game) {
        return game.publicView().cluesAbout(Seat.SECOND).stream()
                .map(clue -> clue.text(HARBOUR.cellNames()))
                .toList();
    }

    private static Rules withShots(int tug, int boat) {
        return SALVO.with(List.of(
                HARBOUR.fleet().get(0).withShots(tug), HARBOUR.fleet().get(1).withShots(boat)));
    }

    @Test
    void aFixedVolleyOutlastsTheShips() {
        Game game = fire(battle(SALVO.withShots(OptionalInt.of(3)), 2), "A1 B1 C1");

        assertThat(volleySize(game)).isEqualTo(3);
        assertThat(refusal(game, "A1")).contains("3");
    }

    @Test
    void aShipTakesItsShotsDownWithIt() {
        Game game = battle(withShots(3, 1), 2);

        assertThat(volleySize(game)).isEqualTo(4);
        assertThat(volleySize(fire(game, "A1 B1 A4 B4"))).isEqualTo(1);
        assertThat(volleySize(fire(game, "D3 C4 A4 B4"))).isEqualTo(3);
    }

    @Test
    void unnamedShipsOfEqualShotsShrinkTheVolleyAlike() {
        Game game = fire(battle(withShots(2, 2).with(Disclosure.NEVER), 2), "D3 C4 A4 B4");

        assertThat(volleySize(game)).isEqualTo(2);
    }

    @Test
    void aTotalCountsTheHitsAndNamesWhatSank() {
        Game game = fire(battle(BLIND, 2), "A1 A4", "A4 B4", "C3 C4", "C4 D4", "B1 B2");

        assertThat(log(game)).containsExactly("A1 A4 1 hit", "C3 C4 0 hits", "B1 B2 1 hit sunk Tug");
        assertThat(game.publicView().shots())
                .allSatisfy(shot -> assertThat(shot.hits()).isEmpty());
        assertThat(game.publicView().tally(Seat.FIRST)).isEqualTo(new Tally(6, 2, 2));
        assertThat(game.publicView().shipsAfloat(Seat.SECOND)).contains(List.of("Boat"));
        assertThat(picture(game.viewFor(Seat.FIRST), Seat.SECOND)).isEqualTo("""
                + + . .
                . + . .
                . . o .
                + . o .
                """);
        assertThat(picture(game.viewFor(Seat.SECOND), Seat.SECOND)).isEqualTo("""
                # # . .
                . o . .
                . . o S
                o . o .
                """);
    }

    @Test
    void aVolleyOfNothingButHitsLeavesNoDoubt() {
        View view = fire(battle(BLIND, 2), "A1 D3").publicView();

        assertThat(picture(view, Seat.SECOND)).startsWith("X . . .").contains(". . . X");
    }

    @Test
    void theOrderOfATotalsHitsTellsNothing() {
        Game game = battle(BLIND.with(Disclosure.EVERY_HIT), 2);

        assertThat(fire(game, "A1 D3")
                        .publicView()
                        .cluesAbout(Seat.SECOND)
                        .get(0)
                        .hits())
                .isEqualTo(fire(game, "D3 A1")
                        .publicView()
                        .cluesAbout(Seat.SECOND)
                        .get(0)
                        .hits())
                .containsExactly(Answer.hit("Tug"), Answer.sunk("Boat"));
    }

    @Test
    void onASharedSeaEachFleetHasItsOwnTotal() {
        Game game = fire(battle(Games.setup(BLIND, 3, Seas.SHARED, Attribution.NAMED)), "A1 A4", "A1 D3");

        assertThat(game.publicView().cluesAbout(Seat.THIRD))
                .containsExactly(
                        new Clue(cells("A1 A4"), List.of(Answer.HIT)), new Clue(cell("D3"), Answer.sunk("Boat")));
        assertThat(game.publicView().cluesAbout(Seat.FIRST))
                .containsExactly(new Clue(cells("A1 D3"), List.of(Answer.HIT, Answer.sunk("Boat"))));
    }

    @Test
    void anAnonymousTotalTellsOnlyTheVictimWhoWasHit() {
        Game game = fire(
                battle(Games.setup(BLIND.withShots(OptionalInt.of(2)), 3, Seas.SHARED, Attribution.ANONYMOUS)),
                "A1 A4");

        assertThat(game.publicView().announcements().get(0).hits())
                .extracting(Hit::owner)
                .containsExactly(Optional.empty(), Optional.empty());
        assertThat(game.viewFor(Seat.THIRD).announcements().get(0).hits())
                .extracting(Hit::owner)
                .containsExactly(Optional.empty(), Optional.of(Seat.THIRD));
        assertThat(picture(game.publicView(), Seat.THIRD)).startsWith("? . . .").endsWith("? . . .\n");
    }

    @Test
    void aFixedVolleyNeedsNoShipsOfOnesOwn() {
        assertThat(volleySize(battle(SALVO.withShots(OptionalInt.of(3)).with(Contest.RACE), 2)))
                .isEqualTo(3);
        assertThat(why(SALVO.with(Contest.RACE).checked())).contains("Fix the volley's size with shots");
    }

    @Test
    void optionsThatHaveNoMeaningTogetherSayWhatToChange() {
        assertThat(why(HARBOUR.with(Answers.TOTALS).checked())).contains("Set turn = \"salvo\"");
        assertThat(why(HARBOUR.withShots(OptionalInt.of(2)).checked())).contains("Only Salvo has several shots");
        assertThat(why(withShots(2, 1).with(Turn.AGAIN_AFTER_HIT).checked())).contains("Only Salvo has several shots");
        assertThat(why(withShots(2, 1).withShots(OptionalInt.of(3)).checked()))
                .contains("both be fixed and follow the ships");
        assertThat(why(withShots(2, 1).with(Disclosure.NEVER).checked())).contains("would tell which one sank");
        assertThat(why(withShots(0, 1).checked())).contains("1 to 100 shots, not 0");
        assertThat(why(withShots(60, 41).checked())).contains("1 to 100 shots, not 101");
        assertThat(why(SALVO.withShots(OptionalInt.of(0)).checked())).contains("not 0");
    }
}
