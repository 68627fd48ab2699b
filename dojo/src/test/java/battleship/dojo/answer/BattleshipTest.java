package battleship.dojo.answer;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.dojo.answer.Battleship.Battle;
import battleship.dojo.answer.Battleship.Cell;
import battleship.dojo.answer.Battleship.Fleet;
import battleship.dojo.answer.Battleship.Game;
import battleship.dojo.answer.Battleship.Piece;
import battleship.dojo.answer.Battleship.Reply;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Read from the top: each test asks for one more idea, and its comment names it. */
class BattleshipTest {
    private static final Piece DESTROYER = new Piece("Destroyer", List.of(0, 1));
    private static final Fleet ADA = Fleet.of("Ada").with(DESTROYER.across(cell("A1")));
    private static final Fleet BO = Fleet.of("Bo").with(DESTROYER.down(cell("C3")));
    private static final Game BATTLE = new Battle(ADA, BO);
    private static final Game NEW_GAME = Game.between("Ada", "Bo");
    private static final String[] FIVE_SHIPS = {"A1 across", "A2 across", "A3 across", "A4 across", "J9 down"};

    /** The answer is always "miss". */
    @Test
    void aShotAtWaterMisses() {
        assertThat(answer(ADA, "E5")).isEqualTo("miss");
    }

    /** A search for a ship, and a word for finding none. */
    @Test
    void aShotAtAShipHits() {
        assertThat(answer(ADA, "A1")).isEqualTo("hit");
    }

    /** A shape written down as data, in place of a counted loop. */
    @Test
    void aShipRunsAcrossOrDownFromItsBow() {
        assertThat(DESTROYER.across(cell("C3")).cells()).containsExactly(cell("C3"), cell("D3"));
        assertThat(DESTROYER.down(cell("C9")).cells()).containsExactly(cell("C9"), cell("C10"));
    }

    /** The same search again, for an intact cell. */
    @Test
    void theLastIntactCellSinksTheShip() {
        assertThat(answer(ADA.firedAt(cell("A1")), "B1")).isEqualTo("sunk Destroyer");
    }

    /** A rule that lists the ways in which it is broken. */
    @Test
    void aShipStaysOnTheBoard() {
        assertThat(ADA.objectionsTo(DESTROYER.across(cell("J10")))).containsExactly("off the board");
        assertThat(ADA.objectionsTo(DESTROYER.across(cell("I10")))).isEmpty();
    }

    /** A second rule, with nothing else changed. */
    @Test
    void shipsMayTouchButNotOverlap() {
        assertThat(ADA.objectionsTo(DESTROYER.down(cell("B1")))).containsExactly("overlap");
        assertThat(ADA.objectionsTo(DESTROYER.down(cell("B2")))).isEmpty();
    }

    /** A battle that gives the next battle, with its two fleets swapped. */
    @Test
    void playersTakeTurnsWhateverTheAnswer() {
        assertThat(answers(BATTLE, "fire C3", "status", "fire C3", "status"))
                .containsExactly("hit", "Bo to fire", "miss", "Ada to fire");
    }

    /** A chart in layers, whose marks know what a shot at them does. */
    @Test
    void aRefusedShotCostsNoTurn() {
        Game game = after(BATTLE, "fire C3", "fire E5", "fire E5", "fire F5");

        assertThat(answers(game, "fire C3", "fire E5", "fire K1", "status"))
                .containsExactly("already tried", "already tried", "off the board", "Ada to fire");
    }

    /** A second phase, in place of a flag. */
    @Test
    void sinkingTheLastShipWins() {
        Game game = after(BATTLE, "fire C3", "fire A1");

        assertThat(answers(game, "fire C4", "status", "fire B1"))
                .containsExactly("sunk Destroyer", "Ada wins", "game over");
    }

    /** A third phase, which ends when a search finds no piece left. */
    @Test
    void eachPlayerPlacesAFleetBeforeTheBattle() {
        Game halfWay = after(NEW_GAME, FIVE_SHIPS);

        assertThat(NEW_GAME.status()).isEqualTo("Ada to place the Carrier (5 cells)");
        assertThat(halfWay.status()).isEqualTo("Bo to place the Carrier (5 cells)");
        assertThat(after(halfWay, FIVE_SHIPS).status()).isEqualTo("Ada to fire");
    }

    /** A refusal is a reply that holds the same game. */
    @Test
    void aRefusedShipIsPlacedAgain() {
        assertThat(answers(NEW_GAME, "place Ada Carrier G1 across", "place Ada Carrier F1 across", "status"))
                .containsExactly("off the board", "ok", "Ada to place the Battleship (4 cells)");
    }

    /** A search among the commands, in place of a try. */
    @Test
    void nonsenseChangesNothing() {
        for (String line : List.of("", "fire", "5E", "A99999999999", "B2 down", "place Ada Carrier B2 down")) {
            assertThat(BATTLE.hear(line)).isEqualTo(new Reply("not understood", BATTLE));
        }
    }

    /** The chart that judged the shots is drawn, and it has never held a ship. */
    @Test
    void aBattleShowsShotsAndNoShips() {
        assertThat(after(BATTLE, "c3", "b2").screen()).isEqualTo("""
                   Bo's fleet                   Ada's fleet
                   A B C D E F G H I J          A B C D E F G H I J
                 1 . . . . . . . . . .        1 . . . . . . . . . .
                 2 . . . . . . . . . .        2 . o . . . . . . . .
                 3 . . X . . . . . . .        3 . . . . . . . . . .
                 4 . . . . . . . . . .        4 . . . . . . . . . .
                 5 . . . . . . . . . .        5 . . . . . . . . . .
                 6 . . . . . . . . . .        6 . . . . . . . . . .
                 7 . . . . . . . . . .        7 . . . . . . . . . .
                 8 . . . . . . . . . .        8 . . . . . . . . . .
                 9 . . . . . . . . . .        9 . . . . . . . . . .
                10 . . . . . . . . . .       10 . . . . . . . . . .
                Ada to fire, as in E5:\s""");
    }

    /** One more layer. */
    @Test
    void shipsShowOnlyToTheirPlacerAndAtTheEnd() {
        assertThat(after(NEW_GAME, "B2 across").screen()).contains(" 2 . # # # # # . . . .");
        assertThat(after(NEW_GAME, FIVE_SHIPS).screen()).doesNotContain("#");
        assertThat(after(BATTLE, "C3", "A1", "C4").screen()).contains(" 1 X # . .", "Ada wins!");
    }

    private static Cell cell(String name) {
        return Cell.named(name);
    }

    private static String answer(Fleet fleet, String shot) {
        return fleet.firedAt(cell(shot)).answer(cell(shot));
    }

    private static Game after(Game game, String... lines) {
        for (String line : lines) {
            game = game.hear(line).game();
        }
        return game;
    }

    private static List<String> answers(Game game, String... lines) {
        List<String> answers = new ArrayList<>();
        for (String line : lines) {
            answers.add(game.hear(line).answer());
            game = after(game, line);
        }
        return answers;
    }
}
