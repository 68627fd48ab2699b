package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(240)
class PlayingIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    @Test
    void twoBrowsersFinishAGameThroughARefreshAndAServerRestart() throws IOException {
        Visitor ada = BROWSERS.desktop();
        ada.page.getByLabel("Your name").fill("Ada");
        ada.openOptions();
        ada.choose("Rules", "house rules");
        ada.choose("Columns", "6");
        ada.choose("Rows", "6");
        ada.press("Invite a friend");
        ada.press("Copy link");
        ada.see("Copied");
        ada.inspect("invite");
        Visitor bo = BROWSERS.phone();
        bo.page.navigate(ada.page.getByLabel("The game's link").inputValue());
        bo.page.getByLabel("Your name").fill("<i>Bo</i>");
        bo.inspect("join");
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
            if (round == 5) {
                bo.page.reload();
            }
            if (bo.awaitTurn()) {
                bo.fireAnywhere();
            }
        }

        for (Visitor player : List.of(ada, bo)) {
            player.see("Fair play checked");
            assertThat(player.page.locator(".gallery .sea .ship").count()).isEqualTo(10);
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
        ada.see("More options");
        ada.inspect("start");
        ada.press("Play the computer");
        ada.page.waitForSelector(".grip");
        ada.inspect("placing");
        ada.press("Ready");
        ada.press("Hints");
        for (int turn = 0; ada.awaitTurn(); turn++) {
            ada.page.waitForSelector(".advised");
            if (turn == 22) {
                ada.inspect("hints");
                ada.page.setViewportSize(1200, 820);
                ada.inspect("hints-wide");
                ada.page.setViewportSize(360, 720);
            }
            ada.press(ada.page.locator(".advised"));
        }

        ada.see("on offer");
        ada.page.getByRole(AriaRole.SLIDER).fill("20");
        ada.see("Shot 21 of");
        ada.inspect("over");
        ada.page.setViewportSize(1200, 820);
        ada.inspect("over-wide");
        ada.page.setViewportSize(360, 720);
        ada.press(ada.page.getByText("My games"));
        assertThat(ada.page.locator("tbody tr").innerText()).matches("medium\\s+(1\\s+0|0\\s+1)\\s+0");
        ada.inspect("my-games");
    }

    @Test
    void aGameByKeyboardAlone() {
        Visitor ada = BROWSERS.desktop();
        ada.see("More options");
        ada.inspect("start");
        Keyboard keys = ada.page.keyboard();
        tabTo(ada, "Play the computer");
        keys.press("Enter");
        ada.page.waitForSelector(".grip");
        tabTo(ada, "A1");
        // R turns the ship under the focus, or else the first.
        String under = ada.cell("A1").getAttribute("aria-label");
        keys.press("r");
        ada.see("The " + (under.equals("A1") ? "Carrier" : under.substring("A1, ".length())) + " is on");
        tabTo(ada, "Ready");
        keys.press("Enter");
        ada.awaitTurn();
        tabTo(ada, "A1");

        for (int shot = 0; ada.awaitTurn(); shot++) {
            if (shot == 25) {
                ada.inspect("battle");
                assertThat(ada.cell("A1").getAttribute("aria-label")).matches("A1, (miss|hit|sunk)");
                assertThat(ada.page.locator(".news").innerText()).contains("You fired: E3 ");
            }
            keys.press("Enter");
            for (String key : shot % 10 == 9 ? List.of("Home", "ArrowDown") : List.of("ArrowRight")) {
                keys.press(key);
            }
        }

        ada.see("on offer");
    }

    @Test
    void aVolleyIsPickedAndThenFired() {
        Visitor ada = BROWSERS.phone();
        ada.openOptions();
        ada.choose("Rules", "salvo");
        ada.press("Play the computer");
        ada.press("Ready");
        ada.awaitTurn();
        List.of("A1", "B2", "C3", "D4").forEach(cell -> ada.press(ada.cell(cell)));
        assertThat(ada.button("Pick 1 more").isDisabled()).isTrue();
        ada.page.reload();
        ada.press(ada.cell("E5"));
        ada.inspect("salvo");
        ada.press("Fire 5 shots");

        ada.see("Computer fired");
        ada.press("Shots");
        assertThat(ada.page.locator("dialog li").last().innerText()).contains("A1 ", "B2 ", "C3 ", "D4 ", "E5 ");
        ada.press("Close");
        ada.resign();
        ada.see("You lose");
    }

    @ParameterizedTest
    @CsvSource({"separate,3", "shared,3", "overlap,3", "separate,8"})
    void manyPlayersOnEachSea(String seas, String players) {
        Visitor ada = BROWSERS.phone();
        ada.openOptions();
        ada.choose("Rules", "shapes");
        ada.choose("Players", players);
        ada.choose("Seas", seas);
        if (seas.equals("shared")) {
            ada.press(ada.page.getByLabel("Anonymous hits"));
        }
        ada.press("Play the computer");
        ada.press("Ready");
        for (int turn = 0; turn < 6 && ada.awaitTurn(); turn++) {
            ada.press(ada.page.locator(".rivals button:not(.out)").nth(turn % 2));
            // The same cell of the next board, this soon, would be taken for a double tap.
            ada.press(ada.page.locator(".aiming .open").nth(turn % 2 == 0 ? 0 : -1));
            if (ada.page.locator(".magnifier").count() > 0) {
                ada.press("Fire at");
            }
        }
        ada.awaitTurn();
        ada.inspect(seas + "-" + players);
        assertThat(ada.page.locator(".rivals").innerText()).containsPattern("(?s)(#|Computer )2.*(#|Computer )3");
        ada.resign();

        // The computers play the game out, a move at a time.
        ada.page.waitForSelector(".result", new Page.WaitForSelectorOptions().setTimeout(180_000));
        assertThat(ada.page.locator(".result tbody tr").first().innerText()).containsPattern("Player 1\\s+6\\s");
    }

    @Test
    void onOneDeviceNoFleetShowsBetweenTurnsEvenAfterARefresh() {
        Visitor both = BROWSERS.phone();
        both.press("Two on one device");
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
        ada.press("Solo");
        ada.awaitTurn();
        ada.cell("B2").dblclick();
        ada.see("You fired: B2");
        ada.inspect("solo");

        assertThat(ada.page.locator(".shots li").count()).isEqualTo(1);
        assertThat(ada.page.locator(".toast").count()).isZero();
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
