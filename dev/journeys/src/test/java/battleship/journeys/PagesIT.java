package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Contest;
import battleship.rules.Preset;
import battleship.testbed.Client;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@Timeout(240)
class PagesIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    /** Starts placing from a known fleet, as if after a refresh. */
    private static Visitor placing(Visitor ada) {
        Object id = ada.call("createLocalGame", "{'players':['human','easy']}");
        ada.page.evaluate("""
                (id) => localStorage.setItem(`battleship.draft.${id}.0`, JSON.stringify(
                  Object.entries({Carrier: 5, Battleship: 4, Cruiser: 3, Submarine: 3, Destroyer: 2})
                    .map(([name, length], row) => ({name, cells: Array.from({length}, (_, x) => [x, row])}))))""", id);
        ada.go("/g/" + id);
        ada.page.waitForSelector(".grip");
        return ada;
    }

    @Test
    void aShipIsDraggedAndAnIllegalSpotSaysWhyBeforeTheDrop() {
        Visitor ada = placing(BROWSERS.desktop());
        ada.cell("A5").hover();
        ada.page.mouse().down();
        ada.cell("C2").hover();
        ada.see("The Destroyer would overlap the Battleship at C2.");
        ada.inspect("placing");
        ada.cell("H8").hover();
        ada.page.mouse().up();

        ada.see("The Destroyer is on H8, I8.");
        assertThat(ada.cell("A5").getAttribute("aria-label")).isEqualTo("A5");
    }

    @Test
    void aShipIsMovedByTwoTapsAndTurnedByTwoOnIt() {
        Visitor ada = placing(BROWSERS.phone());
        ada.press(ada.cell("B3"));
        ada.press(ada.cell("G8"));
        ada.see("The Cruiser is on F8, G8, H8.");
        ada.press(ada.cell("G8"));
        ada.press(ada.cell("G8"));

        ada.see("The Cruiser is on G7, G8, G9.");
        assertThat(ada.cell("G9").getAttribute("aria-label")).isEqualTo("G9, Cruiser");
    }

    @Test
    void noOrderOfClicksLosesOrAddsAShip() {
        Visitor ada = placing(BROWSERS.desktop());
        BoundingBox board = ada.page.getByRole(AriaRole.GRID).boundingBox();
        Random random = new Random(1);
        Mouse mouse = ada.page.mouse();
        List<Runnable> deeds = List.of(
                mouse::down,
                mouse::up,
                () -> ada.page.keyboard().press("r"),
                () -> ada.page.keyboard().press("Enter"));
        for (int deed = 0; deed < 100; deed++) {
            mouse.move(board.x + random.nextDouble(board.width), board.y + random.nextDouble(board.height));
            deeds.get(random.nextInt(deeds.size())).run();
        }
        mouse.up();

        assertThat(ada.page.locator(".grip").count()).isEqualTo(17);
        ada.press("Ready");
        assertThat(ada.awaitTurn()).isTrue();
    }

    @Test
    void houseRulesAreDrawnCheckedAndPlayed() {
        Visitor ada = BROWSERS.phone();
        ada.press("House rules");
        ada.choose("Columns", "8");
        ada.choose("Length", "drawn");
        ada.press("Row 1, column 4");
        ada.see("is not joined");
        ada.press("Row 1, column 4");
        ada.press("Row 1, column 2");
        ada.see("Destroyer (5)");
        ada.inspect("options");
        ada.start();
        ada.page.waitForSelector(".grip");
        ada.press("Menu");

        ada.see("A1 to H10");
        ada.inspect("rules");
        assertThat(ada.page.locator(".grip").count()).isEqualTo(20);
    }

    @Test
    void theOddsBoardKeepsEveryEntryExplainsAnImpossibleOneAndUndoes() {
        Visitor ada = BROWSERS.phone();
        ada.press(ada.page.getByText("Odds"));
        ada.see("30,093,975,536");
        ada.choose("Rules", "solo-4");
        ada.page.waitForSelector("[data-cell=A0]");
        ada.press("Undo");
        ada.page.waitForSelector("[data-cell=J10]");
        assertThat(ada.page.locator("[data-cell]").count()).isEqualTo(100);

        // By keys, so that the second is entered while the first is still being counted.
        for (List<String> shot : List.of(List.of("E5", "Miss"), List.of("E6", "Sunk Destroyer"))) {
            ada.cell(shot.get(0)).press("Enter");
            ada.page.locator("dialog").getByText(shot.get(1)).press("Enter");
        }
        ada.see("the Destroyer sinks only when all 2 of its cells are hit");
        ada.inspect("odds");
        BoundingBox correct = ada.button("Correct E6").boundingBox();
        assertThat(correct.y + correct.height).isLessThan(560);
        ada.press("E5 miss");
        ada.press("Hit");
        ada.see("Best shot");

        BoundingBox middle = ada.cell("C3").boundingBox();
        ada.page.mouse().dblclick(middle.x + 9, middle.y + 9);
        assertThat(ada.page.locator("dialog").innerText())
                .contains("Sunk Carrier")
                .doesNotContain("Destroyer");
        ada.page.keyboard().press("Escape");
        ada.press("Clear");
        ada.page.reload();
        ada.press("Undo");
        assertThat(ada.page.locator(".entries button").allInnerTexts()).containsExactly("E5 hit", "E6 sunk Destroyer");
        ada.page.goBack();
        assertThat(ada.heading()).isEqualTo("Battleship");
    }

    @Test
    void theOddsBoardTakesAQuickTapAndBringsARefusalIntoSight() {
        Visitor ada = BROWSERS.phone();
        ada.press(ada.page.getByText("Odds"));
        ada.press(ada.cell("A1"));
        BoundingBox miss = ada.button("Miss").boundingBox();
        // The clock stands still, so that the taps are quick however slow this machine is.
        ada.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }) && true");
        ada.page.touchscreen().tap(miss.x + miss.width / 2, miss.y + miss.height / 2);
        ada.see("A1 miss");
        ada.page.touchscreen().tap(miss.x + miss.width / 2, miss.y + miss.height / 2);
        ada.page.locator("dialog").getByText("Miss").press("Enter");

        ada.page.evaluate("scrollTo(0, 9999)");
        ada.button("A1 miss").press("Enter");
        ada.page.locator("dialog").getByText("Sunk Destroyer").press("Enter");
        ada.see("sinks only when");
        assertThat(ada.page.locator(".fault").boundingBox().y).isBetween(-1.0, 500.0);
    }

    @Test
    void houseRulesAreKeptByNameSharedByLinkAndRefusedInSight() {
        Visitor ada = BROWSERS.phone();
        ada.page.evaluate("""
                localStorage.setItem("battleship.options", JSON.stringify({rules: {name: "house rules", columns: 8, rows: 8,
                  touching: true, turn: "one-shot", named: "when-sunk", contest: "battle", ship: [{name: "Tug", length: 4}]}}))""");
        ada.redraw();
        ada.press("Change");
        ada.page.getByLabel("Name of these rules").fill("<b>Гавань</b>");
        ada.choose("Rules", "salvo");
        ada.choose("Rules", "house-1");
        ada.press("Share these rules");
        String link = ada.page.getByLabel("Link to these rules").inputValue();
        ada.page.keyboard().press("Escape");
        ada.choose("How many", "17");
        ada.see("The fleet cannot fit");
        ada.page.reload();
        ada.press("Play the computer");
        assertThat(ada.page.locator(".refusal").boundingBox().y).isBetween(0.0, 520.0);
        assertThat(ada.page.locator(".go").isDisabled()).isTrue();
        ada.inspect("refused");

        Visitor bo = BROWSERS.blankPhone();
        bo.page.navigate(link.substring(0, link.length() - 9));
        bo.see("This link is damaged");
        bo.page.navigate(link);
        bo.press("Keep and use them");
        bo.see("<b>Гавань</b> · medium");
        bo.press("Play the computer");
        bo.page.waitForSelector("[data-cell=H8]");
        bo.page.waitForSelector(".grip");
        assertThat(bo.page.locator(".grip").count()).isEqualTo(4);
    }

    @Test
    void myGamesListsASoloWinARecordAndAnOnlineGameAndDeletesLocalOnes(@TempDir Path folder) throws IOException {
        Visitor ada = BROWSERS.desktop();
        ada.begin("Invite a friend");
        ada.see("Copy link");
        ada.go("/");
        ada.press("Solo");
        ada.pick("4");
        ada.start();
        while (ada.awaitTurn()) {
            ada.page.locator(".aiming .open").first().press("Enter");
        }
        ada.press(ada.page.getByText("My games"));
        Locator picker = ada.page.locator("input[type=file]").first();
        picker.setInputFiles(Files.writeString(folder.resolve("notes.txt"), "No record."));
        ada.see("notes.txt: ");
        ada.page.keyboard().press("Escape");
        picker.setInputFiles(Path.of(System.getProperty("checkout"), "app/src/test/resources/records/format-1.jsonl"));
        ada.page.waitForSelector(".result");
        ada.page.goBack();
        ada.see("· online");
        ada.see("· from a file");
        ada.see("won · on this device");
        ada.inspect("games");
        assertThat(ada.page.locator("tbody").innerText()).matches("solo\\s+1\\s+0\\s+0");

        String address = ada.page.getByText("· from a file").locator("..").getAttribute("href");
        ada.press(ada.page.locator("li:has-text('from a file') > button"));
        ada.press(ada.page.locator("dialog .danger"));
        ada.page.waitForCondition(() -> ada.page.locator(".games li").count() == 2);
        ada.press(ada.page.locator("li:has-text('won · on this device') > button"));
        ada.press(ada.page.locator("dialog .danger"));
        ada.page.waitForCondition(() -> ada.page.locator(".games li").count() == 1);
        assertThat(ada.page.locator("tbody").innerText()).matches("solo\\s+1\\s+0\\s+0");
        ada.go(address);
        ada.see("This game cannot be opened");
    }

    @Test
    void peopleAtOneDeviceAreNamedAndOpenGamesComeByThemselves() {
        Visitor ada = BROWSERS.phone();
        new Client(BROWSERS.server.address()).create("{'public':true,'name':'Cy'}");
        ada.see("1 open seat");
        ada.press("Two on one device");
        ada.page.getByLabel("Player 1").fill("Ada");
        ada.page.getByLabel("Player 2").fill("Bo");
        ada.start();
        ada.takeOver("Ada");
        ada.press("Ready");
        ada.see("Pass the device to Bo");
    }

    @Test
    void strangersMeetALateVisitorWatchesAndAnUnknownLinkIsExplained() {
        Visitor ada = BROWSERS.desktop();
        Visitor bo = BROWSERS.phone();
        ada.begin("Find an opponent");
        ada.see("Looking for an opponent");
        bo.begin("Find an opponent");
        ada.press("Ready");
        bo.press("Ready");
        Visitor late = BROWSERS.blankDesktop();
        late.page.navigate(ada.page.url());
        late.see("You are watching");
        late.inspect("watching");
        assertThat(late.page.locator(".sea .ship").count()).isZero();

        late.go("/g/nothing");
        late.see("There is no such game");
        late.inspect("unknown");
    }

    @Test
    void aProblemIsWordedByItsKeyOrElseByItsDetail() {
        Visitor ada = BROWSERS.blankPhone();
        Middleman middleman = new Middleman(ada, BROWSERS.server.address());
        middleman.answers = (route, problem) -> problem.put("detail", "Only the detail says this.");
        ada.page.navigate("/g/nothing");
        ada.see("There is no such game");

        middleman.answers = middleman.answers.andThen((route, problem) -> problem.put("key", "from.a.later.release"));
        ada.page.reload();
        ada.see("Only the detail says this.");
    }

    @Test
    void aGameThatTheFirstReleaseListedKeepsItsTitle() {
        Visitor ada = BROWSERS.phone();
        ada.page.evaluate("""
                localStorage.setItem("battleship.game.old", JSON.stringify({
                  id: "old", tokens: {0: "t"}, player: "ada", at: 0, title: "Ada vs Bo · classic", against: "people", result: "won"}))""");
        ada.go("/games");

        ada.see("Ada vs Bo · classic");
        assertThat(ada.page.locator("tbody tr").innerText()).matches("people\\s+1\\s+0\\s+0");
    }

    @Test
    void aWinStillCountsOnceTheServerHasDeletedItsGame() {
        Visitor ada = BROWSERS.blankPhone();
        ada.page.addInitScript("""
                localStorage["battleship.game.old"] ??= JSON.stringify({
                  id: "old", tokens: {0: "t"}, at: 0, against: "people", result: "won"})""");
        ada.page.navigate("/");
        ada.page.waitForFunction("() => JSON.parse(localStorage['battleship.game.old']).isGone");
        ada.go("/games");

        assertThat(ada.page.locator("tbody tr").innerText()).matches("people\\s+1\\s+0\\s+0");
        assertThat(ada.page.locator(".games li").count()).isZero();
    }

    @Test
    void theGalleryHasEveryPresetAndThePageSaysWhatItIsWithoutScripts() {
        Visitor ada = BROWSERS.blankDesktop();
        String page = ada.page.navigate("/").text();
        ada.see("Ways to play");

        assertThat(ada.page.locator(".card b").allTextContents())
                .containsAll(Stream.of(Preset.values())
                        .filter(preset -> preset.rules().contest() != Contest.SOLO)
                        .map(preset -> preset.rules().name())
                        .toList());
        assertThat(page)
                .contains(
                        "<title>Battleship</title>",
                        "content=\"Play Battleship",
                        "<noscript><p lang=\"en\">Battleship needs");
    }

    @Test
    void theFirstLoadIsSmallStaysOnTheServerAndHasAStrictPolicy() {
        Visitor ada = BROWSERS.desktop();
        ada.see("Ways to play");
        String loads = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]";

        // The engine comes after the page, and has a budget of its own.
        String page = loads + ".filter((load) => !load.name.includes('/worker.js'))";
        assertThat((int) ada.page.evaluate(page + ".reduce((sum, load) => sum + load.transferSize, 0)"))
                .isBetween(10_000, 150_000);
        assertThat(ada.page.evaluate(
                        loads + ".every((load) => load.name.startsWith(location.origin)) && !isSecureContext"))
                .isEqualTo(true);
        assertThat(ada.page.reload().headerValue("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
    }
}
