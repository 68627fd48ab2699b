package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(240)
class HandOverIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    /** Leaves a seat's fleet as if it had been arranged on an earlier visit: at the left, in every other row. */
    private static final String DRAFT = """
            ([seat, top]) => {
              const ships = Object.entries({ Carrier: 5, Battleship: 4, Cruiser: 3, Submarine: 3, Destroyer: 2 });
              localStorage[`battleship.draft.${location.href.split("/").at(-1)}.${seat}`] = JSON.stringify(
                ships.map(([name, length], at) => ({ name, cells: Array.from({ length }, (_, x) => [x, top + 2 * at]) })));
            }""";

    /** Only Player 3 has a ship in the first row. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theScreenBetweenTurnsIsWhatASpectatorSees(boolean anonymous) {
        Visitor device = BROWSERS.phone();
        device.setUp("on one device");
        device.choose("Players", "4");
        device.choose("Seas", "shared");
        device.page.getByLabel("Anonymous hits").setChecked(anonymous);
        device.start();
        for (int player = 1; player <= 4; player++) {
            device.see("Pass the device to Player " + player);
            device.page.evaluate(DRAFT, List.of(player - 1, player == 3 ? 0 : 1));
            device.takeOver("Player " + player);
            device.press("Ready");
        }
        fire(device, "Player 1", "A1");
        device.see("Pass the device to Player 2");
        assertThat(device.cell("A1").getAttribute("aria-label"))
                .isEqualTo(anonymous ? "A1, someone was hit, the last shot" : "A1, hit, the last shot");
        assertThat(device.page.locator(".waters h2").innerText())
                .isEqualTo(anonymous ? "The whole sea" : "Player 3's fleet");
        fire(device, "Player 2", "B1");
        fire(device, "Player 3", "J10");
        device.see("Pass the device to Player 4");

        // The victim has just held the device.
        assertThat(device.page.locator(".news").innerText())
                .contains(anonymous ? "Player 2 fired: B1 hit." : "Player 2 fired: B1 hit (Player 3).");
        String shown = device.page.locator("main").ariaSnapshot();
        device.page.reload();
        device.see("Pass the device to Player 4");
        // The device can be passed before the spectator's view has come.
        device.page.waitForSelector(".news");
        assertThat(device.page.locator("main").ariaSnapshot()).isEqualTo(shown);
    }

    @Test
    void noRepeatedTapOrKeyShowsAFleetButASlideDoes() {
        Visitor device = BROWSERS.phone();
        device.begin("on one device");
        Locator knob = device.button("I am Player 1");
        Locator end = device.button("Show my fleet");
        // The clock runs fast, so that no two taps are a double tap.
        device.page.evaluate(
                "Object.defineProperty(Event.prototype, 'timeStamp', { get: () => performance.now() * 1e4 }) && 0");
        for (Locator place : List.of(end, device.page.getByText("Slide to see"), knob)) {
            BoundingBox box = place.boundingBox();
            for (int tap = 0; tap < 3; tap++) {
                device.page.touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
            }
        }
        for (String key : List.of("Enter", "Enter", " ", " ")) {
            device.page.keyboard().press(key);
        }
        device.see("Slide, or tap the other end");
        device.dragAFinger(knob, device.page.getByText("Slide, or tap"));
        device.inspect("hand-over-pressed");
        assertThat(device.page.locator(".hand-over").count()).isOne();

        device.dragAFinger(knob, end);
        device.press("Ready");
        // The spectator's view takes the focus to its heading as it comes.
        device.page.waitForSelector(".status + .hand-over");
        device.button("I am Player 2").press("ArrowRight");
        device.press("Ready");
        device.see("Pass the device to Player 1");
    }

    private static void fire(Visitor device, String player, String cell) {
        device.takeOver(player);
        device.awaitTurn();
        device.press(device.cell(cell));
    }
}
