package battleship.journeys;

import static com.microsoft.playwright.options.WaitForSelectorState.DETACHED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(240)
class PlayingIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    /** A picture of a game needs more of them than a test does. */
    private static final int HINTED_TURNS = Boolean.getBoolean("screens") ? 22 : 3;

    @Test
    void twoBrowsersFinishAGameThroughARefreshAndAServerRestart() throws IOException {
        Visitor ada = BROWSERS.desktop();
        playOnASmallBoard(ada);
        ada.invite("Ada");
        ada.press("Copy link");
        ada.see("Copied");
        ada.inspect("invite");
        Visitor bo = BROWSERS.blankPhone();
        bo.page.navigate(ada.page.getByLabel("The link to share").inputValue());
        bo.page.getByLabel("Your name").fill("<i>Bo</i>");
        bo.press("Join the game");
        bo.press("Ready");
        bo.see("Waiting for Ada");
        bo.inspect("waiting");
        ada.press("Ready");

        for (int round = 0; ada.awaitTurn(); round++) {
            if (round == 3) {
                assertThat(ada.page.title()).startsWith("Your turn");
                BROWSERS.server.kill();
                ada.see("The connection is lost");
                ada.fireAnywhere();
                ada.page.waitForSelector(".flying");
                BROWSERS.server.start();
            } else {
                ada.fireAnywhere();
            }
            if (round == 4) {
                bo.page.reload();
            }
            if (bo.awaitTurn()) {
                bo.fireAnywhere();
            }
        }

        for (Visitor player : List.of(ada, bo)) {
            player.see("Fair play checked");
            assertThat(player.page.locator(".gallery .sea .ship").count()).isEqualTo(2);
        }
        ada.see("<i>Bo</i>");
        ada.press("Rematch");
        bo.press("Join the rematch");
        ada.press("Ready");
        bo.press("Ready");
        bo.see("Your turn");
    }

    @Test
    void aGameByTouchWithHintsEndsInAReviewAndARecord() {
        Visitor ada = BROWSERS.phone();
        ada.see("Ways to play");
        ada.press("Play the computer");
        ada.page.waitForSelector(".grip");
        ada.press("Ready");
        ada.press("Hints");
        for (int turn = 0; turn < HINTED_TURNS && ada.awaitTurn(); turn++) {
            ada.press(ada.page.locator(".advised"));
            ada.page.waitForSelector(".advised", new Page.WaitForSelectorOptions().setState(DETACHED));
        }
        ada.page.waitForSelector(".advised");
        ada.inspect("hints");
        ada.page.setViewportSize(1280, 720);
        ada.inspect("hints-wide");
        ada.page.setViewportSize(360, 560);
        ada.resign();

        ada.see("on offer");
        assertThat(ada.page.locator(".verdicts").innerText())
                .matches("(?s)(9\\d|100)\\s+Accuracy.*uck.*Against medium: 0 won, 1 lost\\s+Played with hints\\s*");
        ada.page.locator(".plot input").fill("" + (HINTED_TURNS - 2));
        ada.see("Shot " + (HINTED_TURNS - 1) + " of");
        ada.inspect("over");
        ada.press(ada.page.getByText("My games"));
        assertThat(ada.page.locator("tbody tr").innerText()).matches("medium\\s+0\\s+1\\s+0");
        ada.see("You vs Computer (medium)");
        assertThat(ada.page.locator(".trend").count()).isZero();
    }

    @Test
    void aWinIsSharedChartedAndLeadsToTheNextLevel() {
        Visitor ada = BROWSERS.desktop();
        // The ship fills the board, so whoever fires first wins.
        ada.play(
                "{'players':['human','easy'],'rules':{'columns':2,'rows':2,'ship':[{'name':'Raft','shape':'##\\n##'}]}}");
        ada.press("Ready");
        while (ada.awaitTurn()) {
            ada.fireAnywhere();
        }
        ada.see("on offer");
        ada.page.evaluate("navigator.share = async ({ text }) => { window.shared = text; }; 0");
        ada.press("Share");
        assertThat((String) ada.page.evaluate("window.shared"))
                .contains("Computer (easy)\nwon · 4 shots\n🎯 Accuracy 100")
                .doesNotContain("hints");
        assertThat(ada.page.locator("main").textContent()).doesNotContain("Player 1");

        ada.press("Next: medium");
        ada.page.waitForSelector(".grip");
        ada.go("/games");
        ada.see("You vs Computer (medium)");
        ada.see("On average 100.");
    }

    @Test
    void aGameByKeyboardAlone() {
        Visitor ada = BROWSERS.desktop();
        ada.see("Ways to play");
        playOnASmallBoard(ada);
        Keyboard keys = ada.page.keyboard();
        tabTo(ada, "Play the computer");
        keys.press("Enter");
        ada.page.waitForSelector(".grip");
        tabTo(ada, "A1");
        keys.press("r");
        ada.see("The Tug is on");
        tabTo(ada, "Ready");
        keys.press("Enter");
        ada.awaitTurn();
        tabTo(ada, "A1");

        for (int shot = 0; ada.awaitTurn(); shot++) {
            if (shot == 3) {
                assertThat(ada.cell("A1").getAttribute("aria-label")).matches("A1, (miss|hit|sunk)");
                assertThat(ada.page.locator(".news").innerText()).contains("You fired: C1 ");
            }
            keys.press("Enter");
            for (String key : shot % 4 == 3 ? List.of("Home", "ArrowDown") : List.of("ArrowRight")) {
                keys.press(key);
            }
        }

        ada.see("on offer");
    }

    @Test
    void salvoIsTwoTapsAwayExplainedOnceAndRememberedAndItsVolleyIsPickedAndThenFired() {
        Visitor ada = BROWSERS.phone();
        ada.press("A volley each turn");
        ada.inspect("new-game");
        ada.start();
        ada.page.waitForSelector(".primer:has-text('A volley each turn')");
        ada.press("Ready");
        ada.awaitTurn();
        List.of("A1", "B2", "C3", "D4").forEach(cell -> ada.press(ada.cell(cell)));
        assertThat(ada.button("Pick 1 more").isDisabled()).isTrue();
        ada.page.reload();
        ada.press(ada.cell("E5"));
        ada.inspect("salvo");
        ada.press("Fire 5 shots");

        ada.see("Computer fired");
        ada.press("Menu");
        assertThat(ada.page.locator("dialog .shots li").last().innerText()).contains("A1 ", "B2 ", "C3 ", "D4 ", "E5 ");
        ada.press("Close");
        ada.resign();
        ada.see("You lose");

        ada.go("/");
        ada.see("salvo · medium");
        ada.press("Play the computer");
        ada.page.waitForSelector(".grip");
        assertThat(ada.page.locator(".primer").count()).isZero();
    }

    @Tag("long")
    @ParameterizedTest
    @CsvSource({"shared,3", "overlap,3", "separate,8"})
    void manyPlayersOnEachSea(String seas, String players) {
        Visitor ada = BROWSERS.phone();
        ada.setUp("Change");
        ada.choose("Rules", "shapes");
        ada.choose("Players", players);
        ada.choose("Seas", seas);
        if (seas.equals("shared")) {
            ada.press(ada.page.getByLabel("Anonymous hits"));
        }
        ada.start();
        ada.press("Ready");
        for (int turn = 0; turn < 2 && ada.awaitTurn(); turn++) {
            ada.press(ada.page.locator(".rivals button:not(.out)").nth(turn % 2));
            // The same cell of the next board, this soon, would be taken for a double tap.
            ada.press(ada.page.locator(".aiming .open").nth(turn % 2 == 0 ? 0 : -1));
            if (ada.page.locator(".magnifier").count() > 0) {
                ada.press("Fire at");
            }
        }
        ada.awaitTurn();
        if (seas.equals("overlap")) {
            ada.inspect("overlap");
        }
        assertThat(ada.page.locator(".rivals").innerText()).containsPattern("(?s)(#|Computer )2.*(#|Computer )3");
        ada.resign();

        // The computers play the game out, a move at a time.
        ada.page.waitForSelector(".result", new Page.WaitForSelectorOptions().setTimeout(180_000));
        assertThat(ada.page.locator(".figures tbody tr").first().innerText()).containsPattern("You\\s+2\\s");
    }

    @Test
    void onOneDeviceNoFleetShowsBetweenTurnsEvenAfterARefresh() {
        Visitor both = BROWSERS.phone();
        both.begin("Two on one device");
        for (String player : List.of("Player 1", "Player 2")) {
            both.takeOver(player);
            both.press("Ready");
        }
        both.takeOver("Player 1");
        both.page.reload();
        both.takeOver("Player 1");
        both.fireAnywhere();
        both.see("Pass the device to Player 2");
        both.inspect("hand-over");
        both.takeOver("Player 2");

        both.awaitTurn();
        assertThat(both.page.locator(".looking .sea .ship").count()).isEqualTo(5);
    }

    @Test
    void aDoubleTapFiresOnceWhereAnotherShotWouldBeAllowed() {
        Visitor ada = BROWSERS.desktop();
        ada.begin("Solo");
        ada.awaitTurn();
        ada.cell("B2").dblclick();
        ada.see("You fired: B2");
        ada.inspect("solo");

        assertThat(ada.page.locator(".shots li").count()).isEqualTo(1);
        assertThat(ada.page.locator(".toast").count()).isZero();
    }

    /** Its one ship takes six shots at least. */
    private static void playOnASmallBoard(Visitor visitor) {
        visitor.page.evaluate("""
                localStorage.setItem("battleship.options", JSON.stringify({rules: {name: "house rules", columns: 4, rows: 3,
                  touching: true, turn: "one-shot", named: "when-sunk", contest: "battle", ship: [{name: "Tug", shape: "###\\n###"}]}}))""");
        visitor.redraw();
        visitor.see("house rules · medium");
    }

    private static void tabTo(Visitor visitor, String name) {
        for (int tabs = 0; tabs < 40; tabs++) {
            visitor.page.keyboard().press("Tab");
            if (visitor.page
                    .evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText")
                    .toString()
                    .startsWith(name)) {
                return;
            }
        }
        fail("Tab never reaches " + name);
    }
}
