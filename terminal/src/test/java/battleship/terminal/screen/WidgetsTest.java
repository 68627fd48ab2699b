package battleship.terminal.screen;

import static battleship.terminal.screen.Keys.BACKSPACE;
import static battleship.terminal.screen.Keys.DOWN;
import static battleship.terminal.screen.Keys.ESCAPE;
import static battleship.terminal.screen.Keys.LEFT;
import static battleship.terminal.screen.Keys.RIGHT;
import static battleship.terminal.screen.Keys.UP;
import static battleship.terminal.screen.Keys.click;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.console.draw.Layout;
import battleship.console.screen.Host;
import battleship.console.screen.PlainHost;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.console.screen.StartMenu;
import battleship.rules.Board;
import battleship.rules.Cell;
import battleship.rules.Direction;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Ship;
import battleship.rules.ShipType;
import battleship.rules.Verdict;
import battleship.rules.game.Move;
import battleship.rules.game.Player;
import battleship.rules.game.Seas;
import battleship.rules.placing.Dock;
import battleship.rules.port.Port;
import battleship.rules.words.Message;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The widgets under the real dialogue, with keys in and rows out, and no terminal. */
class WidgetsTest {
    private static final Rules CLASSIC = Preset.CLASSIC.rules();
    private static final Rules ARSENAL = Preset.ARSENAL.rules();

    /** Lays the waiting ships along every other row, from the left. */
    private static final Host HOST = new PlainHost(start -> {
        Dock dock = start;
        for (ShipType ship : start.waiting()) {
            Cell first = dock.waters()
                    .corner()
                    .plus(new Cell(0, 2 * dock.placed().ships().size()));
            dock = dock.place(new Ship(ship.name(), ship.shape().laid(first, Direction.RIGHT)))
                    .orElseThrow();
        }
        return dock.launch();
    });

    private ScreenSize size = new ScreenSize(80, 24);

    private static Port open(Rules rules, int players, Seas seas) {
        return HOST.open(rules, Collections.nCopies(players, Player.HUMAN), seas)
                .orElseThrow();
    }

    private static Screen placing() {
        return Screens.game(open(CLASSIC, 2, Seas.SEPARATE), HOST);
    }

    /** As a game opens when it is resumed, or when its fleets were given. */
    private static Screen battle(Rules rules, int players, Seas seas) {
        Port port = open(rules, players, seas);
        port.seatsHere()
                .forEach(seat -> HOST.placer()
                        .complete(port.publicView().setup().dock(seat))
                        .then(fleet -> port.send(new Move.Place(seat, fleet)))
                        .orElseThrow());
        return Screens.game(port, HOST);
    }

    private static Screen battle(Rules rules) {
        return battle(rules, 2, Seas.SEPARATE);
    }

    /** The last screen that was drawn. */
    private String after(Screen first, String input) {
        return Viewer.after(first, input, size);
    }

    @Test
    void aMenusMarkWrapsRoundAndFollowsANumber() {
        assertThat(after(Screens.plainMenu(HOST), UP)).contains("> 2  solo");
        assertThat(after(Screens.plainMenu(HOST), DOWN + DOWN)).contains("> 1  classic");
        assertThat(after(Screens.plainMenu(HOST), "2")).contains("> 2  solo");
    }

    @Test
    void aChoiceIsTakenByEnterAClickOrItsWord() {
        for (String keys : List.of("\r", DOWN + click(5, 2), DOWN + "classic\r")) {
            assertThat(after(Screens.plainMenu(HOST), keys)).contains("place your Carrier");
        }
        assertThat(after(Screens.plainMenu(HOST), click(5, 9) + "9\r")).contains("\"9\" is not one of the choices");
    }

    @Test
    void aShipIsMovedTurnedPlacedAndTakenBack() {
        assertThat(after(placing(), RIGHT + "r")).contains(" 5  · [■] ·");
        assertThat(after(placing(), RIGHT + "r\r")).contains("place your Battleship", " 5  ·  ▼  ·", " 1  ·  ▲ [■]");
        assertThat(after(placing(), RIGHT + "r\r" + LEFT)).contains("would overlap");
        assertThat(after(placing(), "\r" + LEFT + "\r")).contains("place your Battleship", "[!]");
        assertThat(after(placing(), "\r" + BACKSPACE)).contains("place your Carrier");
    }

    @Test
    void aShipStaysOnTheBoardAndAClickBesideItPlacesNothing() {
        assertThat(after(placing(), RIGHT.repeat(20))).contains(" 1  ·  ·  ·  ·  · [■][■][■][■][■]");
        assertThat(after(placing(), click(60, 5))).contains("place your Carrier");
        assertThat(after(placing(), click(31, 12) + UP)).contains("10  ·  ·  ·  ·  ·  ◄═══════════►");
    }

    @Test
    void theRestIsPlacedByAKeyOrByAWordThatStartsWithOne() {
        assertThat(after(placing(), "*")).contains("Pass the keyboard");
        assertThat(after(placing(), "random\r")).contains("Pass the keyboard");
    }

    @ParameterizedTest
    @EnumSource(Seas.class)
    void aGameBetweenPeopleOpensWithACursorAndNoFleet(Seas seas) {
        assertThat(after(battle(CLASSIC, 2, seas), ""))
                .contains("[·]")
                .containsOnlyOnce("►")
                .doesNotContain("You cannot fire");
        assertThat(after(battle(CLASSIC, 2, seas), "j10\r")).contains(": J10 miss");
    }

    @Test
    void aShotIsAimedByArrowsOrTheMouse() {
        assertThat(after(battle(CLASSIC), DOWN + RIGHT + " ")).contains("Player 1 fired: B2 miss");
        assertThat(after(battle(CLASSIC), click(52, 5))).contains("Player 1 fired: C3 hit");
        assertThat(after(battle(CLASSIC), click(10, 5))).contains("Player 1, fire 1 shot");
    }

    @Test
    void aCellThatWasFiredOnIsRefused() {
        assertThat(after(battle(CLASSIC), "\r".repeat(5))).contains("A1 has already been fired on");
    }

    @Test
    void tabChoosesTheTarget() {
        assertThat(after(battle(CLASSIC, 3, Seas.SEPARATE), "\t\r")).contains("fired at Player 3: A1");
        assertThat(after(battle(CLASSIC), "\t\r")).contains("You cannot fire at this fleet");
    }

    @Test
    void aVolleyIsPickedCellByCell() {
        Rules salvo = Preset.SALVO.rules();

        assertThat(after(battle(salvo), "a2 b2 b2 ")).contains("Pick 4 more cells", " 2  + [·]");
        assertThat(after(battle(salvo), "a2 b2 c2 d2 e2 ")).contains("fires the volley");
        assertThat(after(battle(salvo), "a2 b2 c2 d2 e2\r")).contains("A2 miss; B2 miss; C2 miss; D2 miss; E2 miss");
    }

    @Test
    void aLargeBoardScrollsToTheCursorWithinTheScreen() {
        Rules large = CLASSIC.with(new Board(26, 26));

        assertThat(after(battle(large), "")).contains("more ↓→");
        assertThat(after(battle(large), "z26").lines())
                .anyMatch(row -> row.contains(" 26  ·") && row.endsWith("[·]"))
                .allMatch(row -> Layout.width(row) <= 80);
    }

    @Test
    void escapeDropsTypingAndThenAsksBeforeLeaving() {
        assertThat(after(battle(CLASSIC), "xyz" + ESCAPE)).contains("fire 1 shot: _");
        assertThat(after(battle(CLASSIC), ESCAPE)).contains("Quit? Enter quits");
        assertThat(after(battle(CLASSIC), ESCAPE + "x")).contains("fire 1 shot: _");
        assertThat(after(battle(CLASSIC), ESCAPE + "r")).contains("Player 1 resigned");
    }

    @Test
    void helpCoversTheBoards() {
        assertThat(after(battle(CLASSIC), "help\r"))
                .contains("At any prompt", "Any key goes back")
                .doesNotContain("[·]");
    }

    @Test
    void aSmallWindowSaysSo() {
        size = new ScreenSize(30, 10);

        assertThat(after(placing(), "")).contains("too small");
    }

    private static Screen placingPolish() {
        return Screens.game(open(Preset.POLISH.rules(), 2, Seas.SEPARATE), HOST);
    }

    @Test
    void aShipIsBentByDrawingItAndThenMovesAsOne() {
        String tee = "+" + RIGHT + RIGHT + LEFT + DOWN;

        assertThat(after(placingPolish(), "+" + RIGHT)).contains(" 1 [■][@] ·", "Draw 2 more cells", "draw the ship");
        assertThat(after(placingPolish(), "+" + RIGHT + BACKSPACE)).contains(" 1 [@] ·", "Draw 3 more cells");
        assertThat(after(placingPolish(), tee)).contains(" 1 [■][■][■] ·", " 2  · [■] ·", "+ bend");
        assertThat(after(placingPolish(), tee + DOWN + "\r"))
                .contains(" 2  ◄══╦══►  ~", " 3  ~  ▼  ~", "place your Cruiser");
        assertThat(after(placingPolish(), "+" + click(7, 3) + click(19, 9) + click(7, 4) + click(4, 4)))
                .contains(" 1 [■][■] ·", " 2 [■][■] ·");
        assertThat(after(placingPolish(), tee + "++")).contains(" 1 [■] ·", " 4 [■] ·");
        assertThat(after(placing(), "+")).doesNotContain("Draw", "bend");
    }

    @Test
    void underTotalsCellsCarryTheirVolleyAndTakePencilMarks() {
        String round = "A1 B1 A2 B2 C2\r\rJ1 J2 J3 J4 J5\r\r";

        assertThat(after(battle(Preset.BLIND_SALVO.rules()), round))
                .contains(" 2  1² 1² 1² ·", "A1 B1 A2 B2 C2, 2 hits", "3² a shot of volley 3");
        assertThat(after(
                        battle(Preset.BLIND_SALVO.rules()),
                        round + UP.repeat(2) + LEFT.repeat(3) + "." + DOWN + ".." + RIGHT))
                .contains(" 1  1x 1² ·", " 2  1-[²] 1²", "B2 was in volley 1, which had 2 hits.", ". pencil");
    }

    @Test
    void wideLettersKeepTheColumnsStraight() {
        String screen = after(battle(CLASSIC.with(Letters.of("イロハニホヘトチリヌ"))), "ハ2");

        assertThat(screen).contains("   イ ロ ハ ニ", " 2  ·  · [·] ·");
    }

    @Test
    void aQuestionMarkListsTheKeysOfThisScreenUntilAnyKey() {
        assertThat(after(placing(), "?"))
                .contains("r, Tab or a right click: turn it.", "Any key goes back")
                .doesNotContain("Type the ship's first cell", "bend");
        assertThat(after(battle(CLASSIC), "?"))
                .contains("Enter, Space or a click: fire.")
                .doesNotContain("turn it");
        assertThat(after(battle(CLASSIC), "?\r")).contains("[·]").doesNotContain("fired");
    }

    @Test
    void oddsAreNotOfferedBetweenPeople() {
        assertThat(after(battle(CLASSIC), "") + after(battle(CLASSIC), "?")).doesNotContain("odds");
    }

    @Test
    void hjklMoveUnlessTheyCouldBeginACell() {
        Rules small = CLASSIC.with(new Board(7, 10));

        assertThat(after(battle(small), "lljjkh\r")).contains("B2 miss");
        assertThat(after(battle(CLASSIC), "llh5\r")).contains("H5 miss");
        assertThat(after(battle(CLASSIC), "le5\r")).contains("E5 miss");
        assertThat(after(battle(small), "he5\r")).contains("E5 miss");
        assertThat(after(battle(small), "help\r")).contains("At any prompt");
        assertThat(after(Screens.plainMenu(HOST), "j")).contains("> 2  solo");
    }

    @Test
    void aLetterThatTurnedAShipIsNoPartOfTheNextCell() {
        assertThat(after(placing(), "ra3 right\r")).contains(" 3  ◄═══════════►");
    }

    @Test
    void escapeGoesBackAMenuAndTheUsualLevelIsMarked() {
        List<StartMenu.Opponent> levels = Stream.of("easy", "hard")
                .map(level -> new StartMenu.Opponent(level, Message.verbatim("")))
                .toList();
        StartMenu start = new StartMenu(HOST);
        Screen menu = Screens.choices(
                Message.of("title"),
                List.of(
                        start.computer(new StartMenu.Levels(levels, 1)),
                        start.online(address -> Verdict.accept(Screens.goodbye()))),
                List.of());

        assertThat(after(menu, "\r\r")).contains("  1  easy", "> 2  hard", "Enter for 2", "Esc back");
        assertThat(after(menu, "\r\r" + ESCAPE)).contains("Which rules?", "Poland's game");
        assertThat(after(menu, "online\r" + ESCAPE)).contains("Play against the computer", "Esc quit");
        assertThat(after(menu, ESCAPE)).contains("Quit?");
    }

    @Test
    void theNewsScrollsBackToTheFirstShot() {
        String shots = Stream.of("H", "I")
                .flatMap(column -> IntStream.rangeClosed(1, 10).mapToObj(row -> (column + row + "\r\r").repeat(2)))
                .collect(joining());

        assertThat(after(battle(CLASSIC), shots + Keys.PAGE_UP))
                .contains("I10 miss", "PgUp older")
                .doesNotContain("H1 miss");
        assertThat(after(battle(CLASSIC), shots + Keys.PAGE_UP.repeat(9))).contains("Player 1 fired: H1 miss");
        assertThat(after(battle(CLASSIC), shots + Keys.PAGE_UP.repeat(9) + Keys.PAGE_DOWN.repeat(2)))
                .contains("fire 1 shot");
    }

    @Test
    void yourOwnBoardIsOnTheLeft() {
        assertThat(after(battle(CLASSIC), "J1\r\r")).containsPattern("Player 2 \\(you\\) +Player 1\n");
    }

    @Test
    void aWeaponShowsItsShapeAndIsTurnedAndPutAway() {
        String barrage = "e5" + UP + "+++";

        assertThat(after(battle(ARSENAL), barrage)).contains("+ [+] +", "Barrage E4 right. Fires on 3 cells at once.");
        assertThat(after(battle(ARSENAL), barrage + " "))
                .contains("Barrage E4 down")
                .doesNotContain("+ [+] +");
        assertThat(after(battle(ARSENAL), barrage + "+")).contains("→ [→] →", "Torpedo A4 right");
        assertThat(after(battle(ARSENAL), barrage + ESCAPE)).doesNotContain("Barrage E4", "Quit?");
        assertThat(after(battle(ARSENAL), "-")).contains("Sonar A1");
        assertThat(after(battle(ARSENAL), "bomb\r")).contains("Bomb A1. Fires on 9 cells at once.");
    }

    @Test
    void aWeaponIsSpentOnlyByEnterOrASecondClick() {
        String once = "++" + click(52, 5);

        assertThat(after(battle(ARSENAL), once + " " + click(55, 5))).doesNotContain("fired");
        assertThat(after(battle(ARSENAL), once + click(52, 5))).contains("fired: Bomb ");
        assertThat(after(battle(ARSENAL), "++j9\r")).contains("fired: Bomb J9 — 6 misses.");
    }

    @Test
    void aTypedWeaponIsShownBeforeItIsUsed() {
        assertThat(after(battle(ARSENAL), "air strike h8")).contains("+ [+] +", "Air strike H8.");
        assertThat(after(battle(ARSENAL), "air strike h8" + ESCAPE)).doesNotContain("[+]");
        assertThat(after(battle(ARSENAL), "torpedo j9 left\r"))
                .contains("Torpedo J9 left — B9 hit, 8 misses.", "←o ←o");
    }

    @Test
    void bothSidesWeaponsFitUnderWholeBoards() {
        assertThat(after(battle(ARSENAL), "+"))
                .containsPattern("Submarine: Torpedo ×2, Sonar ×3 +Submarine: Torpedo ×2, Sonar ×3")
                .doesNotContain("more ↓");
        assertThat(after(battle(ARSENAL, 3, Seas.SEPARATE), "+"))
                .contains("Sonar ×3")
                .doesNotContain("more ↓");
    }
}
