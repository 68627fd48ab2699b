package battleship.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.coach.progress.Rating;
import battleship.coach.proof.Codes;
import battleship.coach.proof.Position;
import battleship.coach.proof.Proof;
import battleship.coach.proof.Theme;
import battleship.coach.puzzles.Exercise;
import battleship.coach.puzzles.Puzzle;
import battleship.coach.puzzles.PuzzleSet;
import battleship.coach.sheets.Miniatures;
import battleship.coach.sheets.Sheet;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PuzzlesTest {
    private final Learner ada = new Learner();

    @Test
    void anAnswerIsExplainedAndRatedOnceAndCanBePlayedOut() {
        Puzzle puzzle = ada.open("puzzles").puzzle();
        assertThat(ada.open("puzzles").puzzle().position()).isEqualTo(puzzle.position());
        assertThat(ada.sea().figures).isEmpty();
        assertThat(ada.fire(puzzle.position().last().cell()).lines).isEmpty();
        Sheet inAnotherWindow = ada.sheet;

        ada.answer(true);

        assertThat(ada.sea().figures.keySet())
                .containsExactlyElementsOf(puzzle.proof().left().open());
        assertThat(ada.sheet.layouts.orElseThrow().all().stream()
                        .mapToInt(Miniatures.Miniature::layouts)
                        .sum())
                .isEqualTo(puzzle.proof().left().count());
        int rating = ada.log.now().rating.points();
        assertThat(rating).isGreaterThan(Rating.START);
        assertThat(ada.words())
                .contains("Right!", "rating: " + rating, puzzle.theme().title().english());

        inAnotherWindow.onCell.orElseThrow().apply(puzzle.proof().best().get(0));
        ada.choose("Play it out");
        puzzle.position().fleet().cells().without(puzzle.position().tried()).stream()
                .forEach(ada::fire);

        assertThat(ada.words())
                .contains("sunk", "That took " + puzzle.position().hitsLeft() + " shot");
        assertThat(ada.log.now().rating.tried()).isOne();
    }

    @Test
    void puzzlesFollowTheRatingAndFavourAWeakTheme() {
        List<Puzzle> asked = new ArrayList<>();
        ada.open("puzzles");
        while (asked.size() < 60) {
            Puzzle puzzle = ada.puzzle();
            assertThat(puzzle.difficulty()).isCloseTo(ada.log.now().rating.points(), within(400));
            asked.add(puzzle);
            ada.answer(puzzle.theme() != Theme.TOUCHING && puzzle.difficulty() < 1400)
                    .choose("Next puzzle");
        }

        assertThat(asked).map(Puzzle::position).doesNotHaveDuplicates();
        assertThat(asked).filteredOn(puzzle -> puzzle.theme() == Theme.TOUCHING).hasSizeGreaterThan(18);
        assertThat(ada.open("").words()).contains("Weakest: Two ships that touch");
    }

    @Test
    void theDaysPuzzleIsEveryonesAndOnlyItsFirstAnswerCounts() {
        Position today = new Learner().open("daily").puzzle().position();
        ada.open("puzzles").answer(true);

        assertThat(ada.open("daily").puzzle().position()).isEqualTo(today);
        ada.answer(false).open("daily").answer(true);
        assertThat(ada.open("").words()).contains("Not this time");
        assertThat(ada.log.now().rating.tried()).isEqualTo(2);

        ada.day = "2026-12-26";
        assertThat(ada.open("daily").puzzle().position()).isNotEqualTo(today);
    }

    @Test
    void whatTheMarksCannotShowOfTheOrderIsSaid() {
        Position position = Position.of(10, Codes.fleet("A1E1,A3D3,C6E6,F6F8,G6H6"), Codes.cells("C6D6F6E6G6"));

        ada.sheet = new Exercise("", Message.verbatim(""), Message.verbatim(""), () -> ada.sheet)
                .ask(position, Message.verbatim(""), cell -> ada.sheet);

        assertThat(ada.words()).contains("The Cruiser (3) sank at E6, before you hit G6.");
    }

    @Test
    void theShippedPuzzlesAreDistinctAndASampleIsProvenAgain() {
        List<PuzzleSet.Entry> all = Learner.PUZZLES.entries();
        assertThat(all).map(PuzzleSet.Entry::id).doesNotHaveDuplicates();
        assertThat(all).map(PuzzleSet.Entry::theme).contains(Theme.values());
        IntStream.range(0, all.size())
                .filter(at -> at % 45 == 1)
                .mapToObj(all::get)
                .forEach(PuzzlesTest::prove);
    }

    @Test
    @Tag("long")
    void everyShippedPuzzleIsProvenAgain() {
        Learner.PUZZLES.entries().forEach(PuzzlesTest::prove);
    }

    private static void prove(PuzzleSet.Entry entry) {
        Proof shipped = entry.puzzle().proof();
        assertThat(Proof.of(shipped.left(), 1_000_000).orElseThrow().misses()).isEqualTo(shipped.misses());
    }
}
