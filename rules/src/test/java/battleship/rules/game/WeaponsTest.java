package battleship.rules.game;

import static battleship.rules.Direction.DOWN;
import static battleship.rules.Direction.LEFT;
import static battleship.rules.Direction.RIGHT;
import static battleship.rules.Direction.UP;
import static battleship.rules.Pictures.cell;
import static battleship.rules.Pictures.cells;
import static battleship.rules.Pictures.why;
import static battleship.rules.Seat.FIRST;
import static battleship.rules.Seat.SECOND;
import static battleship.rules.Seat.THIRD;
import static battleship.rules.game.Games.ARMED;
import static battleship.rules.game.Games.BOMB;
import static battleship.rules.game.Games.RAKE;
import static battleship.rules.game.Games.SONAR;
import static battleship.rules.game.Games.TORPEDO;
import static battleship.rules.game.Games.aimed;
import static battleship.rules.game.Games.answers;
import static battleship.rules.game.Games.battle;
import static battleship.rules.game.Games.fire;
import static battleship.rules.game.Games.picture;
import static battleship.rules.game.Games.use;
import static battleship.rules.game.Games.volley;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Cell;
import battleship.rules.Cells;
import battleship.rules.Contest;
import battleship.rules.Preset;
import battleship.rules.ShipType;
import battleship.rules.Spacing;
import battleship.rules.Turn;
import battleship.rules.Weapon;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class WeaponsTest {
    private static final Game START = battle(ARMED, 2);

    private static Event.Fired last(Game game) {
        return (Event.Fired) game.publicView()
                .events()
                .after(game.publicView().version() - 1)
                .get(0);
    }

    private static List<Integer> left(Game game) {
        return game.publicView().stocks(FIRST).stream().map(Stock::left).toList();
    }

    @Test
    void aStrikeFiresOnEachUntriedCellOfItsShape() {
        Game game = use(fire(START, "A2", "A4"), BOMB, "B2", DOWN);

        assertThat(picture(game.publicView(), SECOND)).isEqualTo("""
                X # o .
                o o o .
                o o o .
                . . . .
                """);
        assertThat(last(game).cells()).isEqualTo(cells("A1 B1 C1 B2 C2 A3 B3 C3"));
        assertThat(last(game).fire()).isEqualTo(aimed(START, BOMB, "B2", DOWN).at(Optional.of(SECOND)));
        assertThat(game.turn()).contains(SECOND);
    }

    @Test
    void aWeaponCountsAsOneShotAndEachCellThatItHitsAsAHit() {
        Tally tally =
                use(fire(START, "A4", "A4"), BOMB, "B2", DOWN).publicView().tally(FIRST);

        assertThat(tally).isEqualTo(new Tally(2, 2, 1));
        assertThat(tally.hitRatePercent()).isEqualTo(50);
    }

    @Test
    void aShapeMayBeTurnedAndHangOverTheEdge() {
        assertThat(last(use(START, RAKE, "B2", RIGHT)).cells()).isEqualTo(cells("A2 C2"));
        assertThat(last(use(START, RAKE, "B2", DOWN)).cells()).isEqualTo(cells("B1 B3"));
        assertThat(last(use(START, BOMB, "D4", LEFT)).cells()).isEqualTo(cells("C3 D3 C4 D4"));
    }

    @Test
    void aTorpedoRunsToTheFirstShipCellThatHasNotBeenHit() {
        Game once = use(START, TORPEDO, "D1", LEFT);
        Game twice = use(fire(once, "A4"), TORPEDO, "D1", LEFT);

        assertThat(answers(once)).containsExactly("miss", "miss", "hit");
        assertThat(last(once).cells()).isEqualTo(cells("D1 C1 B1"));
        assertThat(last(twice).cells()).isEqualTo(cells("A1"));
        assertThat(last(use(START, TORPEDO, "C4", UP)).cells()).isEqualTo(cells("C4 C3 C2 C1"));
    }

    @Test
    void aTorpedoEntersFromAnEdge() {
        assertThat(why(START.play(aimed(START, TORPEDO, "B2", UP))))
                .isEqualTo("The Torpedo enters from an edge and heads inward, as in B4 up.");
        assertThat(Use.through(TORPEDO, cell("B2"), LEFT, ARMED.board().cells()).cell())
                .isEqualTo(cell("D2"));
    }

    @Test
    void aDirectionIsNeededOnlyWhereThereIsAChoice() {
        assertThat(Use.at(BOMB, cell("B2"), START.setup()).value()).contains(new Use(BOMB, cell("B2"), DOWN));
        assertThat(Use.at(TORPEDO, cell("D2"), START.setup()).value()).contains(new Use(TORPEDO, cell("D2"), LEFT));
        assertThat(why(Use.at(TORPEDO, cell("D4"), START.setup()))).endsWith("to head: up or left.");
        assertThat(why(Use.at(TORPEDO, cell("B2"), START.setup()))).endsWith("as in A2 right.");
        assertThat(why(Use.at(RAKE, cell("B2"), START.setup()))).endsWith("to head: down or right.");
    }

    @Test
    void aClearScanProvesWaterAndFiresNoShot() {
        Game game = fire(use(START, SONAR, "A4", DOWN), "A4");

        assertThat(picture(game.publicView(), SECOND)).isEqualTo("""
                . . . .
                . . . .
                ~ ~ . .
                ~ ~ . .
                """);
        assertThat(game.publicView().tally(FIRST)).isEqualTo(new Tally(1, 0, 0));
        assertThat(why(game.publicView().worthFiring(volley(game, "A3"))))
                .isEqualTo("A3 is proven water: a scan found nothing there.");
        assertThat(why(game.publicView().worthFiring(aimed(game, BOMB, "A4", DOWN))))
                .isEqualTo("There is nothing left to find where the Bomb would go.");
        assertThat(answers(use(game, BOMB, "A4", DOWN))).containsOnly("miss");
    }

    @Test
    void aScanFindsOnlyCellsThatHaveNotBeenHit() {
        Game contact = use(START, SONAR, "D4", DOWN);
        Game clear = use(fire(START, "B1", "A4"), SONAR, "C1", DOWN);

        assertThat(last(contact).scan()).contains(new Scan(SECOND, Cells.of(cells("C3 D3 C4 D4")), Scan.Echo.CONTACT));
        assertThat(picture(contact.publicView(), SECOND)).doesNotContain("~");
        assertThat(last(clear).scan().map(Scan::echo)).contains(Scan.Echo.CLEAR);
        assertThat(clear.publicView().scoreboard().tracking(SECOND).provenEmpty())
                .isEqualTo(Cells.of(cells("C1 D1 B2 C2 D2")));
    }

    @Test
    void waterBesideAWreckIsStillSaidToBeThat() {
        Game game = fire(battle(ARMED.with(Spacing.APART), 2), "D3", "A4");

        assertThat(why(game.publicView().worthFiring(volley(game, "D4")))).endsWith("can touch a sunk one.");
    }

    @Test
    void aUseThatReachesNoUntriedCellIsRefused() {
        Game game = fire(START, "A2", "A4", "C2", "B4");

        assertThat(why(game.play(aimed(game, RAKE, "B2", RIGHT)))).startsWith("There is nothing left to find");
        assertThat(why(game.play(aimed(game, BOMB, "E1", DOWN)))).startsWith("E1 is off the board");
        assertThat(why(game.play(new Move.Fire(SECOND, Optional.empty(), new Use(BOMB, Cell.TOP_LEFT, DOWN)))))
                .isEqualTo("It is Ada's turn.");
    }

    @Test
    void aWeaponIsSpentOrLostWithItsShip() {
        Game game = fire(use(START, BOMB, "A4", DOWN), "D3");

        assertThat(left(START)).containsExactly(1, 2, 2, 2);
        assertThat(left(game)).containsExactly(0, 2, 0, 2);
        assertThat(game.publicView().stocks(SECOND))
                .isEqualTo(START.publicView().stocks(SECOND));
        assertThat(why(game.play(aimed(game, BOMB, "B2", DOWN)))).isEqualTo("You have no Bomb left.");
        assertThat(why(game.play(aimed(game, TORPEDO, "A2", RIGHT))))
                .isEqualTo("Your Torpedo went down with your Boat.");
    }

    @Test
    void theLastOfTwinsCarriesTheirWeapon() {
        Weapon weapon = TORPEDO.carriedBy("Dot");
        List<ShipType> fleet = Preset.SHAPES.rules().fleet();

        assertThat(Stock.of(weapon, List.of(), Afloat.names(fleet.subList(0, 3)))
                        .left())
                .isEqualTo(2);
        assertThat(Stock.of(weapon, List.of(), Afloat.names(fleet.subList(0, 2)))
                        .left())
                .isZero();
    }

    @Test
    void onlyTheRulesOwnWeaponsCanBeUsed() {
        Game unarmed = battle(Games.HARBOUR, 2);

        assertThat(why(unarmed.play(aimed(unarmed, BOMB, "B2", DOWN)))).isEqualTo("These rules have no weapons.");
        assertThat(why(START.play(aimed(START, Weapon.torpedo("Ram", 9), "A1", DOWN))))
                .isEqualTo("There is no weapon called \"Ram\". The weapons are: Bomb, Rake, Torpedo, Sonar.");
        assertThat(Use.weaponNamed(" bomb", ARMED).value()).contains(BOMB);
        assertThat(why(Use.weaponNamed("Ram", ARMED))).startsWith("There is no weapon");
    }

    @Test
    void aWeaponThatHitsEarnsAnotherTurnAndAScanDoesNot() {
        Game again = battle(ARMED.with(Turn.AGAIN_AFTER_HIT), 2);

        assertThat(use(again, BOMB, "A2", DOWN).turn()).contains(FIRST);
        assertThat(use(again, BOMB, "A4", DOWN).turn()).contains(SECOND);
        assertThat(use(again, SONAR, "A2", DOWN).turn()).contains(SECOND);
    }

    @Test
    void aStrikeCanEndTheGame() {
        Game game = use(fire(START, "A1", "A4"), BOMB, "C2", DOWN);

        assertThat(game.publicView().winners()).containsExactly(FIRST);
    }

    @Test
    void aWeaponGoesToTheOpponentThatItNames() {
        Game party = battle(ARMED, 3);
        Move.Fire scan = aimed(party, SONAR, "A4", DOWN);
        Game game = party.play(scan.at(Optional.of(THIRD))).orElseThrow();

        assertThat(why(party.play(scan))).startsWith("Say whom to fire at");
        assertThat(picture(game.publicView(), THIRD)).contains("~");
        assertThat(picture(game.publicView(), SECOND)).doesNotContain("~");
    }

    @Test
    void aLonePlayerHasNoShipToLoseAWeaponWith() {
        Game game = use(battle(ARMED.with(Contest.SOLO), 1), BOMB, "D4", DOWN);

        assertThat(left(game)).containsExactly(0, 2, 2, 2);
    }

    @Test
    void aRepeatedRequestIsKnownByItsWeapon() {
        View view = use(START, SONAR, "B2", DOWN).viewFor(FIRST);

        assertThat(new Sent(2, aimed(START, SONAR, "B2", DOWN)).eventIn(view)).isPresent();
        assertThat(new Sent(2, aimed(START, BOMB, "B2", DOWN)).eventIn(view)).isEmpty();
        assertThat(new Sent(2, volley(START, "B2")).eventIn(view)).isEmpty();
    }
}
