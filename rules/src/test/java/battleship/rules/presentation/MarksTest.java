package battleship.rules.presentation;

import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.Seat.THIRD;
import static battleship.rules.game.Games.HARBOUR;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.presentation.Tables.TOTALS;
import static battleship.rules.presentation.Tables.sharedSea;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Answer;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Attribution;
import battleship.rules.game.Clue;
import battleship.rules.game.Mark;
import battleship.rules.game.View;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class MarksTest {
    private static final Ship TUG = new Ship("Tug", cells("A1 B1"));

    @Test
    void aWreckThatIsProvenShowsWholeInAGameAndOnPaper() {
        View view = fire(battle(HARBOUR, 2), "A1", "C4", "B1").viewFor(FIRST);
        Wrecks solver = (rules, clues, corner) -> List.of(TUG);

        assertThat(marks(view, SECOND).at(cell("A1"))).isEqualTo(Mark.HIT);
        for (Marks marks : List.of(
                new Presentation(view, solver).marks(SECOND), Marks.of(HARBOUR, view.cluesAbout(SECOND), solver))) {
            assertThat(TUG.cells().stream().map(marks::at)).containsOnly(Mark.SUNK);
            assertThat(marks.wrecks()).containsExactly(TUG);
            assertThat(marks.afloat()).isEmpty();
        }
    }

    @Test
    void aFleetOnShowHasAllItsShipsAndNoVolleys() {
        Marks own = marks(fire(battle(TOTALS, 2), "A1 B1").viewFor(SECOND), SECOND);

        assertThat(own.wrecks()).containsExactly(TUG);
        assertThat(own.afloat()).extracting(Ship::name).containsExactly("Boat");
        assertThat(own.volleyAt(cell("A1"))).isEmpty();
        assertThat(own.latest()).isEqualTo(cells("A1 B1"));
    }

    @Test
    void aBoardNumbersTheVolleysThatReachedItAndLeavesTheirCellsInDoubt() {
        View view = fire(battle(TOTALS, 2), "C1 C2", "C1 C2", "A1 B2").viewFor(FIRST);
        Marks marks = marks(view, SECOND);

        assertThat(marks.volleyAt(cell("C2"))).contains(new Marks.Volley(1, 0));
        assertThat(marks.volleyAt(cell("B2"))).contains(new Marks.Volley(2, 1));
        assertThat(marks.volleyAt(cell("D3"))).isEmpty();
        assertThat(marks.latest()).isEqualTo(cells("A1 B2"));
        assertThat(HARBOUR.board().cells().stream().filter(not(marks.doubtful()::contains)))
                .isEqualTo(cells("C1 C2"));
    }

    @Test
    void aVolleyCountsTheHitsOnTheFleetsOfItsOwnBoard() {
        View view = fire(sharedSea(TOTALS, 3, Attribution.NAMED), "A1 C4").viewFor(FIRST);

        assertThat(marks(view, SECOND).volleyAt(cell("C4"))).contains(new Marks.Volley(1, 1));
        assertThat(marks(view, SECOND, THIRD).volleyAt(cell("C4"))).contains(new Marks.Volley(1, 2));
    }

    @Test
    void anAnonymousHitCountsOnEveryBoardThatItMayHaveStruck() {
        View view = fire(sharedSea(TOTALS.withShots(OptionalInt.of(2)), 3, Attribution.ANONYMOUS), "A1 C4")
                .viewFor(THIRD);

        assertThat(marks(view, SECOND).volleyAt(cell("C4"))).contains(new Marks.Volley(1, 1));
    }

    @Test
    void whereFleetsShareACellTheMostTellingMarkShows() {
        View view = fire(sharedSea(HARBOUR, 3, Attribution.NAMED), "A1", "B1").publicView();

        assertThat(marks(view, FIRST).at(cell("B1"))).isEqualTo(Mark.HIT);
        assertThat(marks(view, THIRD, FIRST, SECOND).at(cell("B1"))).isEqualTo(Mark.SUNK);
    }

    @Test
    void aLogOnPaperHasItsVolleysNumberedAndMarksOnlyItsCells() {
        Marks marks = Marks.of(TOTALS, List.of(new Clue(cells("A1 B2"), List.of(Answer.HIT))), Wrecks.UNSOUGHT);

        assertThat(marks.volleyAt(cell("B2"))).contains(new Marks.Volley(1, 1));
        assertThat(marks.all()).containsOnlyKeys(cells("A1 B2"));
    }

    private static Marks marks(View view, Seat... owners) {
        return new Presentation(view, Wrecks.UNSOUGHT).marks(List.of(owners));
    }
}
