package battleship.solver.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Fleet;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Seat;
import battleship.rules.Ship;
import battleship.rules.game.Attribution;
import battleship.rules.game.Game;
import battleship.rules.game.Move;
import battleship.rules.game.Seas;
import battleship.rules.game.Use;
import battleship.rules.game.View;
import battleship.rules.notation.ShotLog;
import battleship.rules.notation.VolleyNotation;
import battleship.rules.port.Hint;
import battleship.rules.words.Message;
import battleship.solver.Tables;
import battleship.solver.odds.Oddsmaker;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WeaponsReviewTest {
    private static final Rules ARSENAL = Preset.ARSENAL.rules();

    /** Each ship starts a row, from the Carrier at A1 down to the Destroyer at A5. */
    private static final Fleet FLEET = new Fleet(IntStream.range(0, 5)
            .mapToObj(row -> new Ship(
                    ARSENAL.fleet().get(row).name(),
                    ARSENAL.fleet().get(row).shape().laid(new Cell(0, row), Direction.RIGHT)))
            .toList());

    /** The game at each version, with the players taking these turns. */
    private static List<Game> play(String... turns) {
        List<Game> games =
                new ArrayList<>(List.of(Game.start(Tables.setup(ARSENAL, 2, Seas.SEPARATE, Attribution.NAMED))));
        for (int move = 0; move < 2 + turns.length; move++) {
            Game game = games.get(move);
            Seat seat = Seat.forPlayers(2).get(move % 2);
            Move next = move < 2
                    ? new Move.Place(seat, FLEET)
                    : new VolleyNotation(game.viewFor(seat), seat)
                            .fire(turns[move - 2])
                            .orElseThrow();
            games.add(game.play(next).orElseThrow());
        }
        return games;
    }

    private static View last(List<Game> games) {
        return games.get(games.size() - 1).viewFor(Seat.FIRST);
    }

    private static Review review(List<Game> games) {
        return Review.of(
                games.get(games.size() - 1).publicView(),
                version -> games.get(version).publicView());
    }

    @Test
    void aUseIsJudgedAsAWholeAndCountsAsOneShot() {
        List<Game> games = play("bomb F6", "bomb J10", "sonar C8", "H8", "torpedo J1 left");
        Review review = review(games);
        Review.Card first = review.card(Seat.FIRST);

        assertThat(review.grades())
                .extracting(Grade::shot)
                .isEqualTo(last(games).shots());
        assertThat(first.mistakes()).isEmpty();
        assertThat(first.shots()).isEqualTo(last(games).tally(Seat.FIRST).shots());
        assertThat(first.onWeapons(ARSENAL).get(0).english()).isEqualTo("Bomb F6 was well aimed.");
        assertThat(review.card(Seat.SECOND).onWeapons(ARSENAL))
                .extracting(Message::english)
                .satisfiesExactly(
                        corner -> assertThat(corner).startsWith("A mistake: Bomb J10 was worth about"),
                        unused -> assertThat(unused).endsWith("never made: 9."));
        assertThat(review.card(Seat.SECOND).mistakeCount()).isEqualTo(1);
    }

    @Test
    void aTorpedosCellHasTheChanceThatTheMissesBeforeItLeft() {
        List<Game> games = play("torpedo J1 left");
        List<Grade> grades = review(games).grades();
        ShotLog passed =
                new ShotLog(ARSENAL, last(games).cluesAbout(Seat.SECOND).subList(0, 5));

        assertThat(grades).hasSize(6);
        assertThat(grades.get(5).chance())
                .isEqualTo(PaperOdds.of(passed, Oddsmaker.Patience.USUAL)
                        .orElseThrow()
                        .heat()
                        .chance(new Cell(4, 0)));
    }

    @Test
    void aShotIsGradedByWhatAScanFound() {
        Review review = review(play("sonar A6", "J10", "A5", "J9", "sonar H8", "J8", "A3", "J7", "B5"));
        Grade afterContact = review.card(Seat.FIRST).grades().get(0);

        assertThat(review.isExact()).isTrue();
        assertThat(afterContact.chance()).isGreaterThan(0.25);
        assertThat(review.card(Seat.FIRST).grades().get(1).heat().chance(new Cell(7, 7)))
                .isZero();
    }

    @Test
    void aHintGivesAWeaponWithTheHitsThatItCanExpect() {
        Hint hint = Hints.of(last(play()), Seat.FIRST);
        Use use = hint.fire().use().orElseThrow();
        double hits = use.covered(ARSENAL.board().cells()).stream()
                .mapToDouble(hint.heat()::chance)
                .sum();

        assertThat(use.weapon().name()).isEqualTo("Bomb");
        assertThat(hits).isCloseTo(1.9, within(0.05));
        assertThat(hint.why().orElseThrow().english()).isEqualTo("It can expect 1.9 hits there.");
    }

    @Test
    void aHintSaysWhenAWeaponMayBeLost() {
        assertThat(Hints.of(last(play("bomb F8", "A4")), Seat.FIRST)
                        .why()
                        .orElseThrow()
                        .english())
                .startsWith("Your Submarine has been hit");
    }
}
