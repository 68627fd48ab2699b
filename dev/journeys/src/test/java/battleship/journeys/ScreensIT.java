package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.testbed.Client;
import battleship.testbed.Client.Ticket;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a game's screens show on a phone, and how they take taps and keys. Scripts play the other seats. */
@Timeout(240)
class ScreensIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String SMALL = "'rules':{'columns':4,'rows':4,'ship':[{'name':'Tug','length':2}]}";

    private static final String IN_SIGHT = """
            (element) => {
              const { top, bottom, right } = element.getBoundingClientRect();
              return top >= 0 && bottom > top && bottom <= innerHeight + 1 && right <= innerWidth
                && element.scrollHeight <= element.clientHeight + 1;
            }""";

    private final Client client = new Client(BROWSERS.server.address());

    @Test
    void bothBoardsAndBothVolleysAreInSightAndSoIsTheResult() {
        List<Ticket> seats = client.battle("{'rules':'salvo','name':'Ada'}");
        fire(seats.get(0), "", "A9", "B9", "J2", "J4", "J6");
        Visitor ada = seated(Map.of(0, seats.get(0)));
        ada.see("With no move, you can claim the game in 71 h");
        ada.openLeaving();
        assertThat(ada.button("Claim the game").isDisabled()).isTrue();
        ada.press("Play on");
        fire(seats.get(1), "", "A1", "B1", "C1", "J10");
        ada.see("J10 miss");

        assertThat(ada.page.locator(".news").innerText()).contains("You fired: A9 hit; B9 sunk Destroyer", "A1 hit");
        assertInSight(ada, ".status", ".target .sea", ".looking .sea", ".news", ".fire");
        assertThat(ada.page.evaluate("document.documentElement.scrollHeight")).isEqualTo(560);
        assertThat(ada.page.locator(".target .sea .wreck").count()).isEqualTo(1);
        ada.resign();
        ada.see("You lose");
        assertInSight(ada, ".status", ".result");
        assertThat(focused(ada)).isEqualTo("You lose");
    }

    @Test
    void aSinkingHasABannerFireAtYouStaysInSightAndATapOutOfTurnIsTheNextShot() {
        List<Ticket> seats = client.battle("{}");
        fire(seats.get(0), "", "A9");
        fire(seats.get(1), "", "A9");
        Visitor ada = BROWSERS.blankPhone();
        // A banner leaves by the clock, so each is noted as it comes.
        ada.page.addInitScript("""
                window.noted = new Set();
                navigator.vibrate = (pattern) => noted.add(`buzz ${pattern.length}`);
                new MutationObserver(() => document.querySelectorAll(".banner").forEach((each) => noted.add(each.textContent)))
                  .observe(document, { childList: true, subtree: true });""");
        ada.sit(Map.of(0, seats.get(0)));
        ada.awaitTurn();
        ada.page.evaluate("localStorage['battleship.muted'] = false");
        ada.press(ada.cell("B9"));
        ada.see("You fired: B9 sunk Destroyer.");
        assertThat(ada.page.locator(".news .harmed").innerText()).isEqualTo("Player 2 fired: A9 hit.");
        assertThat(ada.page.locator(".home .sight").count()).isOne();

        ada.page.waitForTimeout(Visitor.DOUBLE_TAP_MILLIS);
        ada.press(ada.cell("J4"));
        ada.page.waitForSelector(".queued[data-cell=J4]");
        assertThat(ada.page.locator(".toast").count()).isZero();
        ada.inspect("aimed-ahead");
        fire(seats.get(1), "", "B9");
        ada.see("You fired: J4 miss.");
        assertThat((String) ada.page.evaluate("[...noted].join()"))
                .contains("Destroyer sunk!", "buzz 3", "You lost your Destroyer!");

        ada.press("Menu");
        ada.press("Mute");
        ada.page.evaluate("noted.clear()");
        fire(seats.get(1), "", "A1");
        ada.page.waitForSelector(".news .harmed:has-text('A1 hit')");
        assertThat((String) ada.page.evaluate("[...noted].join()")).doesNotContain("buzz");
        assertThat(client.get(seats.get(0), "").ok().get("shots")).hasSize(6);
    }

    @Test
    void onSmallCellsATapAimsAndAButtonPlacesOrFires() {
        Ticket seat = client.create("{'rules':{'columns':26,'rows':26,'ship':[{'name':'Tug','length':2}]},"
                + "'players':['human','easy']}");
        Visitor ada = seated(Map.of(0, seat));
        ada.press(ada.page.locator(".waters .grip").first());
        ada.press(ada.cell("M13"));
        ada.press(magnified(ada, "N14"));
        assertThat(magnified(ada, "N14").boundingBox().width).isGreaterThan(30);
        assertInSight(ada, ".waters .sea", ".magnifier .sea", ".controls .main");
        ada.inspect("placing-magnified");
        ada.press("Put it here");
        ada.see("The Tug is on N14");
        ada.press("Ready");
        ada.awaitTurn();
        assertThat(focused(ada)).isEqualTo("Your turn");
        ada.press(ada.cell("M13"));
        ada.press(magnified(ada, "O13"));
        assertThat(cellsIn(ada, ".magnifier")).isEqualTo("M12 N12 O12 P12 Q12 M13 N13 O13 P13 Q13 M14 N14 O14 P14 Q14");
        ada.press(ada.cell("T20"));
        ada.press(magnified(ada, "U21"));
        assertInSight(ada, ".target .sea", ".looking .sea", ".magnifier", ".fire");
        assertThat(client.get(seat, "").ok().get("shots")).isEmpty();
        ada.press("Fire at U21");
        ada.see("You fired: U21");

        ada.press("Hints");
        ada.page.reload();
        ada.page.waitForSelector(".advised");
    }

    @Test
    void aBoardHasAllItsCellsWhicheverWatersItComesFrom() {
        Ticket seat = client.create("{'players':['human','easy','easy','easy'],'seas':'overlap'}");
        client.post(
                        seat,
                        "/fleet",
                        client.post(seat, "/random-fleet", "{}").ok().toString())
                .ok();
        Visitor ada = seated(Map.of(0, seat));
        ada.awaitTurn();
        Map<String, String> seen = new HashMap<>();
        for (String rival : "2 3 4 3 2 4 2".split(" ")) {
            ada.page.locator(".rivals button:has-text('#" + rival + "')").press("Enter");
            ada.page.waitForSelector(".target h2:has-text('" + rival + "')");
            String cells = cellsIn(ada, ".target");
            assertThat(cells.split(" ")).hasSize(100).doesNotHaveDuplicates();
            assertThat(seen.computeIfAbsent(rival, first -> cells)).isEqualTo(cells);
        }
    }

    private static String cellsIn(Visitor visitor, String part) {
        return (String) visitor.page
                .locator(part + " [data-cell]")
                .evaluateAll("(cells) => cells.map((cell) => cell.dataset.cell).join(' ')");
    }

    @Test
    void theLinkComesFirstAndAShipTurnsWhileItIsCarried() {
        Ticket seat = client.create("{'rules':{'ship':[{'name':'Tug','length':2}]},'players':['human','human']}");
        Visitor ada = BROWSERS.blankPhone();
        ada.page.addInitScript("navigator.share = async ({ url }) => { window.shared = url; }");
        ada.sit(Map.of(0, seat));
        ada.press("Share");
        assertThat(ada.page.evaluate("window.shared")).isEqualTo(ada.page.url());
        assertInSight(ada, ".invitation", ".waters .sea", ".controls");

        Locator ship = ada.page.locator(".grip");
        ship.first().focus();
        boolean wasAcross = ship.first().boundingBox().y == ship.last().boundingBox().y;
        for (String key : "Enter Home PageUp ArrowRight ArrowDown r Enter".split(" ", -1)) {
            ada.page.keyboard().press(key);
        }
        ada.see(wasAcross ? "The Tug is on B2, B3." : "The Tug is on B2, A2.");
    }

    @Test
    void overlappingWatersAreNamedAndAKnockOutIsAnnounced() {
        List<Ticket> seats = three(SMALL + ",'seas':'overlap'");
        seats.forEach(seat -> client.post(
                        seat, "/fleet", client.post(seat, "/random-fleet", "{}").body())
                .ok());
        Visitor ada = seated(Map.of(0, seats.get(0)));
        ada.press("All");
        assertThat(ada.page.locator(".target .outline").allInnerTexts()).containsExactly("You", "Player 2", "Player 3");
        ada.resign();

        ada.see("You are out");
        assertThat(ada.page.locator(".status").innerText()).contains("You resigned. The others play on.");
        ada.inspect("knocked-out");
    }

    @Test
    void aRaceShowsItsScoreAndATieIsADraw() {
        Ticket first = client.create("{'players':['human','human'],'rules':{'columns':2,'rows':2,'contest':'race',"
                + "'turn':'one-shot','ship':[{'name':'Raft','shape':'##\\n##'}]}}");
        Ticket second = client.join(first);
        fire(first, "", "A1");
        Visitor ada = seated(Map.of(0, first));
        ada.see("Score");
        assertThat(ada.page.locator(".score dl").innerText()).matches("You\\s+1\\s+Player 2\\s+0");
        assertInSight(ada, ".score");
        fire(second, "", "A2");
        fire(first, "", "B1");
        fire(second, "", "B2");

        ada.see("A draw");
        ada.see("Points: You 2, Player 2 2.");
    }

    /** A server holds the games on one device that were started before they were played in the browser. */
    @Test
    void oneDeviceOutlastsADoubleTapAndASlowReplyAndKeepsEachOnesTarget() {
        List<Ticket> seats = three("'rules':'classic'");
        seats.forEach(seat -> client.post(seat, "/fleet", Client.FLEET).ok());
        Visitor device = seated(Map.of(0, seats.get(0), 1, seats.get(1), 2, seats.get(2)));
        device.takeOver("Player 1");
        device.press("Player 3");
        List<Route> unanswered = new ArrayList<>();
        device.page.route("**/shots*", unanswered::add);
        device.press(device.cell("J1"));
        device.page.waitForCondition(() -> !unanswered.isEmpty());
        fire(seats.get(0), ",'target':2", "J1");
        device.takeOver("Player 2");
        device.awaitTurn();
        assertThat(device.page.locator("main").innerText()).doesNotContain("away");
        unanswered.get(0).resume();
        fire(seats.get(1), ",'target':0", "J2");
        fire(seats.get(2), ",'target':0", "J3");

        device.see("Pass the device to Player 1");
        device.see("J3 miss");
        // The clock stands still, so that the taps are a double tap however slow this machine is.
        device.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }) && true");
        device.press("I am Player 1");
        BoundingBox button = device.button("Show my fleet").boundingBox();
        double[] spot = {button.x + button.width - 20, button.y + button.height / 2};
        device.page.touchscreen().tap(spot[0], spot[1]);
        device.awaitTurn();
        device.page.touchscreen().tap(spot[0], spot[1]);
        assertThat(device.page.locator("dialog").count()).isZero();
        assertThat(device.page.locator(".target h2").innerText()).isEqualTo("Player 3's fleet");
    }

    @Test
    void aReviewMarksEveryMistakeAndGradesASecondTry() throws IOException {
        List<Ticket> seats = client.battle("{}");
        for (String cell : List.of("J10", "J9", "I10", "I9", "J8", "H10")) {
            seats.forEach(seat -> fire(seat, "", cell));
        }
        client.post(seats.get(1), "/resign", "{}").ok();
        int mistakes = client.get(seats.get(0), "/review")
                .ok()
                .at("/players/0/mistakes")
                .asInt();
        Visitor ada = seated(Map.of(0, seats.get(0)));
        ada.press("Review your " + mistakes + " mistakes");
        assertInSight(ada, ".moment .sea", ".plot", ".moment .guide", ".moment .actions");
        assertThat(ada.page.locator(".plot circle").count()).isEqualTo(mistakes);
        BoundingBox dot = ada.page.locator(".plot circle").nth(2).boundingBox();
        ada.page.touchscreen().tap(dot.x, dot.y);
        ada.page.waitForSelector(".mistakes [aria-pressed=true]:nth-child(3)");
        ada.see("Shot 3 of 6. You: I10, miss.");
        ada.pick("1");
        ada.see("Shot 1 of 6. Player 2: J10, miss.");
        ada.pick("0");
        Locator own = ada.page.locator(".mistakes button");
        ada.press(own.last());

        assertThat(own.count()).isEqualTo(mistakes).isGreaterThan(3);
        assertThat(ada.page.locator(".moment .sea .mistaken").count()).isEqualTo(mistakes);
        assertInSight(ada, ".moment .sea", ".moment .guide");
        ada.press("Try again");
        ada.see("The odds are hidden");
        assertThat(ada.page.locator(".moment .sea .heat").count()).isZero();
        ada.press(ada.page.locator(".moment [data-cell='E1']"));
        ada.see("Your new shot: E1, hit. It had a");
        ada.inspect("try-again");
        Download record = ada.page.waitForDownload(() -> ada.press("Download the record"));
        assertThat(Files.readString(record.path()))
                .isEqualTo(client.get(seats.get(0), "/record").body());
    }

    private List<Ticket> three(String setup) {
        Ticket first = client.create("{" + setup + ",'players':['human','human','human']}");
        return List.of(first, client.join(first), client.join(first));
    }

    private void fire(Ticket seat, String target, String... cells) {
        Scripts.fire(client, seat, target, cells);
    }

    private static Visitor seated(Map<Integer, Ticket> seats) {
        return BROWSERS.blankPhone().sit(seats);
    }

    private static Locator magnified(Visitor visitor, String cell) {
        return visitor.page.locator(".magnifier [data-cell='" + cell + "']");
    }

    private static Object focused(Visitor visitor) {
        return visitor.page.evaluate("document.activeElement.innerText");
    }

    private static void assertInSight(Visitor visitor, String... parts) {
        for (String part : parts) {
            assertThat(visitor.page.locator(part).last().evaluate(IN_SIGHT))
                    .as("%s is wholly in sight", part)
                    .isEqualTo(true);
        }
    }
}
