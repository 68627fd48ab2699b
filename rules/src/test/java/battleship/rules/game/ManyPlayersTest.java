package battleship.rules.game;

import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.Seat.THIRD;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.picture;
import static battleship.rules.game.Games.refusal;
import static battleship.rules.game.Games.resign;
import static battleship.rules.game.Games.setup;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Disclosure;
import battleship.rules.Fleet;
import battleship.rules.Pictures;
import battleship.rules.Seat;
import battleship.rules.Spacing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManyPlayersTest {
    private static final Game SEPARATE = battle(HARBOUR, 3);
    private static final Game SHARED = battle(setup(HARBOUR, 3, Seas.SHARED, Attribution.NAMED));
    private static final Game OVERLAP = battle(setup(HARBOUR, 3, Seas.OVERLAP, Attribution.NAMED));
    private static final Game ANONYMOUS =
            battle(setup(HARBOUR.with(Spacing.APART), 3, Seas.SHARED, Attribution.ANONYMOUS));

    private static List<Hit> lastHits(View view) {
        return view.shots().get(view.shots().size() - 1).hits();
    }

    private static Hit on(Seat owner, Answer answer) {
        return new Hit(Optional.ofNullable(owner), answer);
    }

    @Test
    void onSeparateSeasAShotStrikesTheOpponentItNames() {
        assertThat(refusal(SEPARATE, "A1")).isEqualTo("Say whom to fire at: Bo, Cy.");
        assertThat(lastHits(fire(SEPARATE, "3:A1").publicView())).containsExactly(on(THIRD, Answer.HIT));
        assertThat(refusal(fire(SEPARATE, "3:A1"), "3:A1")).contains("already");
        assertThat(refusal(fire(SEPARATE, "3:A1"), "1:A1")).isEqualTo("accepted");
    }

    @Test
    void aSunkPlayerIsOutAndSeesNoMoreThanBefore() {
        Game game = fire(SEPARATE, "2:A1", "3:D4", "2:B1", "2:D3");

        assertThat(game.publicView().departures()).containsExactly(new Event.Left(7, SECOND, Exit.SUNK));
        assertThat(game.publicView().playing()).containsExactly(THIRD, FIRST);
        assertThat(refusal(game, "2:C1")).isEqualTo("You can fire at: Ada.");
        assertThat(game.viewFor(SECOND).fleet(FIRST)).isEmpty();
    }

    @Test
    void theTurnPassesWhenItsHolderResigns() {
        assertThat(resign(SEPARATE, FIRST).publicView().turn()).contains(SECOND);
        assertThat(resign(SEPARATE, SECOND).publicView().turn()).contains(FIRST);
    }

    @Test
    void aResignedFleetIsNotStruckAndStaysHidden() {
        View view = fire(resign(SHARED, SECOND), "A1").publicView();

        assertThat(lastHits(view)).containsExactly(on(THIRD, Answer.HIT));
        assertThat(view.fleet(SECOND)).isEmpty();
    }

    @Test
    void onASharedSeaAShotStrikesEveryOpponentButNeverItsOwner() {
        View view = fire(SHARED, "A1").publicView();

        assertThat(lastHits(view)).containsExactly(on(SECOND, Answer.HIT), on(THIRD, Answer.HIT));
        assertThat(view.tally(FIRST)).isEqualTo(new Tally(1, 1, 1));
    }

    @Test
    void aCellIsARepeatOnlyWhenEveryOpponentHasBeenFiredOnThere() {
        assertThat(lastHits(fire(SHARED, "A1", "A1").publicView())).containsExactly(on(FIRST, Answer.HIT));
        assertThat(refusal(fire(SHARED, "A1", "A1"), "A1")).contains("already");
    }

    @Test
    void oneShotCanSinkSeveralPlayers() {
        Game game = fire(SHARED, "A1", "C4", "D4", "B1", "A4", "B4", "D3");

        assertThat(game.publicView().departures()).map(Event.Left::seat).containsExactly(SECOND, THIRD);
        assertThat(game.publicView().ending().orElseThrow().winner()).contains(FIRST);
    }

    @Test
    void onOverlappingSeasAShotReachesTheWatersThatHoldItsCell() {
        assertThat(fire(OVERLAP, "C3").publicView().shots().get(0).reached()).containsExactly(SECOND, THIRD);
        assertThat(fire(OVERLAP, "F1").publicView().shots().get(0).reached()).containsExactly(SECOND);
        assertThat(refusal(OVERLAP, "A1")).isEqualTo("A1 is not in the waters of any opponent still afloat.");
        assertThat(refusal(OVERLAP, "G1")).contains("A1 to F6");
    }

    @Test
    void withAnonymousHitsOnlyTheVictimKnows() {
        Game game = fire(ANONYMOUS, "D3");
        Answer sunk = Answer.sunk("Boat");

        assertThat(lastHits(game.viewFor(FIRST))).containsExactly(on(null, sunk), on(null, sunk));
        assertThat(lastHits(game.viewFor(SECOND))).containsExactly(on(null, sunk), on(SECOND, sunk));
        assertThat(lastHits(game.viewFor(THIRD))).containsExactly(on(null, sunk), on(THIRD, sunk));
    }

    @Test
    void anonymousHitsWithholdOthersTalliesAndWaterMarks() {
        View view = fire(ANONYMOUS, "D3", "A4").viewFor(SECOND);

        assertThat(view.shipsAfloat(THIRD)).isEmpty();
        assertThat(view.shipsAfloat(SECOND)).contains(List.of("Tug"));
        assertThat(picture(view, THIRD)).isEqualTo("""
                . . . .
                . . . .
                . . . ?
                o . . .
                """);
    }

    @Test
    void whoseShipWasWhichDoesNotShowInTheOrderOfAnonymousAnswers() {
        Fleet other = Pictures.fleet("B . T T", "Tug", "Boat");
        Setup setup = setup(HARBOUR.with(Disclosure.EVERY_HIT), 3, Seas.SHARED, Attribution.ANONYMOUS);

        List<View> views = Stream.of(List.of(Games.FLEET, Games.FLEET, other), List.of(Games.FLEET, other, Games.FLEET))
                .map(fleets -> {
                    Game game = Game.start(setup);
                    for (Seat seat : setup.seats()) {
                        game = game.play(new Move.Place(seat, fleets.get(seat.index())))
                                .orElseThrow();
                    }
                    return fire(game, "A1").viewFor(FIRST);
                })
                .toList();

        assertThat(views.get(0)).isEqualTo(views.get(1));
        assertThat(lastHits(views.get(0))).containsExactly(on(null, Answer.hit("Tug")), on(null, Answer.sunk("Boat")));
    }
}
